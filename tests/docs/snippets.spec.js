import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { VERSION } from "../../cli/version.js";
import { importFile, openBackups, saved } from "../browser/support/backups.js";
import { expect, Game, test } from "../browser/support/game.js";
import { Model } from "../browser/support/model.js";
import { release } from "../browser/support/sites.js";
import { folder } from "../packages/support.js";
import { pages } from "./pages.js";

const ADD_COMMAND = `npx --yes --package=./huarong-${VERSION}.tgz huarong add`;

test.use({ timezoneId: "UTC" });

/** Checks that a game is what these attributes or parameters ask for, and that it plays. */
async function expectGame(game, text) {
  await game.ready();
  const asked = (name) => new RegExp(`${name}="?([^"&]+)`).exec(text)?.[1].replaceAll("+", " ");
  const { board } = await game.state();
  const { width, height } = new Model(board);
  const level = asked("level");
  if (level) await expect(game.element.locator("#exercise-name")).toContainText(level);
  else expect([board, `${width}x${height}`]).toContain(asked("board") ?? asked("size"));
  const language = new RegExp(`^${asked("lang") ?? "en"}`);
  await expect(game.element.locator("#game")).toHaveAttribute("lang", language);
  await game.board.focus();
  await game.start();
  expect((await game.state()).moves).toBe(1);
}

/** The build is already there, and other tests are reading it. */
async function expectServing({ game, page }, command) {
  const child = spawn(`${command} --old-file=build PORT=0`, { shell: true, detached: true });
  try {
    let url;
    while (!url) url = /http:\S+/.exec(await once(child.stdout, "data"))?.[0];
    await page.goto(url);
    await game.ready();
  } finally {
    process.kill(-child.pid);
  }
}

async function importBackup({ game, page }, json) {
  await game.open();
  await openBackups(game);
  await importFile(page, json);
  await expect(page.getByText("1 added.")).toBeVisible();
}

/** tests/packages/server.spec.js runs these, as they need a tool that `make test` does without. */
const RUN_ELSEWHERE = ["nginx"];

const RUNNERS = {
  async html({ page, sites }, code) {
    const site = await sites.start(release());
    const body = code.replaceAll("https://example.org/huarong/", site.url);
    const { "index.html": _, ...files } = site.files;
    await page.goto(await sites.blog(body, {}, files));
    const within = code.includes("<iframe") ? page.frameLocator("iframe") : page;
    await expectGame(new Game(page, within), code);
  },

  /** A comment after a statement is its value. */
  js(_, code) {
    const checked = code.replace(/^(.*); \/\/ (.*)$/gm, "deepStrictEqual($1, $2);");
    expect(checked).not.toBe(code);
    const script = `import { deepStrictEqual } from "node:assert";\n${checked}`;
    execFileSync("node", [join(folder({ ...release(), "snippet.js": script }), "snippet.js")]);
  },

  async url({ game, page }, code) {
    for (const url of code.trim().split("\n")) {
      await page.goto(url);
      await expectGame(game, url);
    }
  },

  /** The tests cannot run themselves, `make bench` needs the machine, and tests/packages serves. */
  async sh(fixtures, code) {
    for (const command of code.replace(/ +#.*/g, "").trim().split("\n")) {
      if (command === "make run") await expectServing(fixtures, command);
      // tests/blogs runs this one.
      else if (command.startsWith("npx")) expect(command).toBe(ADD_COMMAND);
      else {
        expect(command).toMatch(/^make (serve|test|test-release|bench|bench-server)( |$)/);
        execFileSync("sh", ["-c", `${command} --dry-run`]);
      }
    }
  },

  json: importBackup,

  /** It shows the backup on the same page. */
  async csv(fixtures, code, snippets) {
    await importBackup(fixtures, snippets.find(({ language }) => language === "json").code);
    const file = await saved(fixtures.game, "Results as CSV");
    expect(`${file}`).toBe(`\ufeff${code.replaceAll("\n", "\r\n")}`);
  },
};

for (const { path, snippets } of pages) {
  for (const [index, { language, code }] of snippets.entries()) {
    if (RUN_ELSEWHERE.includes(language)) continue;
    test(`snippet ${index + 1} of ${path} works`, async ({ game, page, sites }) => {
      expect(RUNNERS).toHaveProperty(language);
      await RUNNERS[language]({ game, page, sites }, code, snippets);
    });
  }
}
