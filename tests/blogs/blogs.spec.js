import { cpSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { serve } from "../../cli/server.js";
import { expect, Game, NEARLY, test } from "../browser/support/game.js";
import { folder, tarball, write } from "../packages/support.js";
import { GENERATORS, shell } from "./generators.js";
import { HOME, swapIn } from "./swup.js";

const README = readFileSync("README.md", "utf8");
const COMMAND = /^npx .*/m.exec(README)[0];
/** It would end the attribute and start an element, if it were not escaped. */
const AWKWARD = "a'><b>&c";

/** What the README says to paste, with any import first. */
function linesFor(name) {
  const row = README.split("\n").find((line) => line.startsWith(`| ${name}`));
  return row.match(/(?<=[|w] `)[^`]+/g).reverse();
}

for (const [name, generator] of Object.entries(GENERATORS)) {
  for (const base of ["/", "/blog/"]) {
    test(`the README's steps put the game in a post of ${name} at ${base}`, async ({
      game,
      page,
    }) => {
      const [root, site, download] = [folder(), folder(), tarball()];
      generator.create(root, base);
      cpSync(download, join(root, basename(download)));
      const add = (more = "") =>
        shell(COMMAND + more, root, { npm_config_cache: join(site, ".npm") });
      const scores = base === "/" ? null : "/scores/";
      const [printed, lines] = [add(scores ? ` --server ${scores}` : ""), linesFor(name)];
      for (const line of lines) expect(printed).toContain(line);
      expect(add().match(/up to date/g)).toHaveLength(2);

      const others = [
        `board="${NEARLY}" image="/huarong/late/icon-192.png" class="${AWKWARD}" style="--huarong-paper:#102030;"`,
        'daily="true" size="5x5" lang="zh-Hans" server="/other/"',
      ].map((attributes) => lines.at(-1).replace('size="3x3"', attributes));
      write(root, generator.posts([...lines, ...others].join("\n\n")));
      shell(generator.build, root);
      cpSync(join(root, generator.output), join(site, base), { recursive: true });
      write(join(site, base, generator.page.replace(/[^/]*$/, "")), HOME);

      const server = await serve(site, 0, "127.0.0.1");
      try {
        // A theme may name fonts and scripts on other sites.
        await page.context().route(
          (url) => url.hostname !== "127.0.0.1",
          (route) => route.abort(),
        );
        const post = `http://127.0.0.1:${server.address().port}${base}${generator.page}`;
        await swapIn(page, post);
        await game.element.scrollIntoViewIfNeeded();
        await game.ready();
        await page.goto(post);
        await playPost(game, page);
        const servers = (all) => all.map((it) => it.getAttribute("server"));
        const named = await page.locator("huarong-puzzle").evaluateAll(servers);
        expect(named).toEqual([scores, scores, "/other/"]);
        if (name !== "Astro")
          await expect(game.element).toHaveAttribute("data-post", base + generator.page);
      } finally {
        server.close().closeAllConnections();
      }
    });
  }
}

async function playPost(game, page) {
  await game.element.scrollIntoViewIfNeeded();
  await game.ready();
  expect((await game.element.boundingBox()).height).toBe(400);
  await game.board.focus();
  await game.win();

  const [, second, third] = await page.locator("huarong-puzzle").all();
  await third.scrollIntoViewIfNeeded();
  await expect(third.locator("#mode")).toHaveText("5×5 每日");
  await second.scrollIntoViewIfNeeded();
  await expect(second).toHaveAttribute("class", AWKWARD);
  await expect(second.locator("#game")).toHaveCSS("background-color", "rgb(16, 32, 48)");
  await expect(second.locator("#whole-picture")).toHaveJSProperty("naturalWidth", 192);

  await second.locator("[part=board]").press("ArrowUp");
  const opening = page.waitForEvent("popup");
  await second.getByRole("link", { name: "Full game" }).click();
  const full = new Game(await opening);
  await full.ready();
  expect(await full.state()).toMatchObject({ board: "1 2 3/4 5 6/7 0 8", moves: 1 });
  // The generator has not wrapped the game's page in its theme.
  expect(await full.page.locator("body > :not(script)").count()).toBe(1);
}

for (const kind of ["frame", "script"]) {
  test(`the Embed dialog's ${kind} starts in a post that swup swaps in`, async ({
    game,
    page,
    sites,
  }) => {
    await game.open({ size: "3" });
    await game.button("Share").click();
    await game.more("Embed");
    await page.getByLabel("Code for").selectOption(kind);
    await swapIn(
      page,
      await sites.blog(await page.getByLabel("Code to paste").inputValue(), {}, HOME),
    );
    const embed = kind === "frame" ? new Game(page, page.frameLocator("iframe")) : game;
    await embed.ready();
    await embed.board.focus();
    await embed.win();
  });
}
