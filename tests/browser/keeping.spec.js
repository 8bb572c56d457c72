import { readFileSync } from "node:fs";
import { importFile, openBackups, saved } from "./support/backups.js";
import { expect, Game, NEARLY, test } from "./support/game.js";

const SAMPLE = readFileSync("tests/data/v1/backup.json", "utf8");

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const keysOf = async (page, kind) =>
  Object.keys(await stored(page)).filter((key) => key.startsWith(`huarong:2:${kind}:`));

/** Ends the tab's process, so that no handler of the page's runs. */
async function kill(page) {
  const session = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
  await page.close();
}

function fillStorage() {
  for (let size = 2 ** 22, count = 0; size >= 1; count += 1) {
    try {
      localStorage.setItem(String.fromCharCode(0x4e00 + count), "x".repeat(size));
    } catch {
      size = Math.floor(size / 2);
    }
  }
}

test("a backup goes out and comes back, however it was saved since", async ({ game, page }) => {
  await game.open({ board: NEARLY });
  await openBackups(game);
  await importFile(page, Buffer.from(`\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(page.getByText("5 added, 0 already here.")).toBeVisible();
  const file = await saved(game, "Save a backup");
  const results = (text) => `${text}`.match(/(?<=huarong:\d:)(result|dnf|replay):\d+/g).sort();
  expect(results(file)).toEqual(results(SAMPLE));

  const before = await stored(page);
  await importFile(page, file);
  await expect(page.getByText("0 added, 5 already here.")).toBeVisible();
  for (const [content, words] of [
    [SAMPLE.slice(0, 900), "cut short"],
    [Buffer.alloc(20 * 1024 * 1024 + 1), "at most 20 MB"],
    ['{"format": [[[1]]]}', "not a Huarong backup"],
  ]) {
    await importFile(page, content);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(words);
  }
  expect(await stored(page)).toEqual(before);
  expect(`${await saved(game, "Results as CSV")}`).toMatch(/^\ufeffdate,.*,"小明",3x2,/s);
});

test("two tabs that finish at once keep every result, and see each other's", async ({
  game,
  context,
}) => {
  const games = [game, new Game(await context.newPage())];
  for (const each of games) await each.open({ board: NEARLY });
  for (let round = 0; round < 5; round += 1) {
    await Promise.all(
      games.map((each) => each.press("UL").then(() => each.page.keyboard.press("r"))),
    );
  }
  for (const each of games) await expect(each.ranks).toHaveCount(10);
});

test("two elements on one page see each other's results", async ({ game, page }) => {
  await game.host(`<huarong-puzzle board="${NEARLY}"></huarong-puzzle>`.repeat(2));
  await game.board.focus();
  await game.press("UL");
  await expect(page.locator("[part=leaderboard] tbody tr")).toHaveCount(2);
});

test("a tab that is killed mid-game, or just after a win, loses nothing", async ({
  game,
  context,
}) => {
  await game.open({ board: NEARLY });
  await game.press("LRU");
  await kill(game.page);

  const second = new Game(await context.newPage());
  await second.open({ board: NEARLY });
  expect(await second.state()).toMatchObject({ moves: 3, status: "paused" });
  await second.page.keyboard.press("p");
  await second.press("L");
  await kill(second.page);

  const third = new Game(await context.newPage());
  await third.open({ board: NEARLY });
  await expect(third.ranks).toHaveCount(1);
  expect((await third.state()).status).toBe("ready");
});

test("when storage is full replays go first, and then a backup is offered", async ({
  game,
  page,
}) => {
  await game.open({ board: NEARLY });
  await game.press(`${"LR".repeat(100)}UL`);
  await page.evaluate(fillStorage);
  const win = () => page.keyboard.press("r").then(() => game.press("UL"));
  await win();
  expect(await keysOf(page, "result")).toHaveLength(2);
  await expect(game.part("message")).toBeHidden();

  let wins = 2;
  for (; wins < 20 && (await keysOf(page, "result")).length === wins; wins += 1) await win();
  expect(await keysOf(page, "replay")).toEqual([]);
  await expect(game.part("message")).toContainText("Storage is full");
  await game.button("Backup").click();
  const { entries } = JSON.parse(await saved(game, "Save a backup"));
  expect(Object.keys(entries).filter((key) => key.includes("result"))).toHaveLength(wins);
});

test("where storage is blocked, a backup still holds the results", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  await game.open({ board: NEARLY });
  await game.press("UL");
  await expect(game.part("message")).toContainText("Storage cannot be used");
  await openBackups(game);
  expect(`${await saved(game, "Save a backup")}`).toContain("huarong:2:result:");
});

test("a damaged key, or a newer version's, is left alone and costs no other result", async ({
  game,
  page,
}) => {
  const { entries } = JSON.parse(SAMPLE);
  const newer = { "huarong:3:result:1": "new", "huarong:3:setting:theme": "{}" };
  const results = Object.keys(entries).filter((key) => /:(result|dnf):/.test(key));
  await game.open({ lang: "en" });
  for (const [key, value] of Object.entries(entries)) {
    const planted = { ...entries, ...newer, [key]: `${value.slice(0, -3)}"坏` };
    // From a page with no game, which would save as it closed.
    await page.goto("/font-licence.txt");
    await page.evaluate((values) => {
      localStorage.clear();
      Object.assign(localStorage, values);
    }, planted);
    await game.open({ lang: "en" });
    // An unfinished game that is whole moves into the present format.
    const staying = Object.entries(planted).filter(
      ([name]) => key.includes(":game:") || !name.includes(":game:"),
    );
    expect(await stored(page), key).toMatchObject(Object.fromEntries(staying));
    expect((await game.state()).moves, key).toBe(key.includes(":game:") ? 0 : 41);
    await openBackups(game);
    const kept = Object.keys(JSON.parse(await saved(game, "Save a backup")).entries);
    expect(kept).toEqual(expect.arrayContaining(results.filter((other) => other !== key)));
  }
});

for (const hours of [-30, 30]) {
  test(`the system clock jumps ${hours} hours mid-game`, async ({ game, page }) => {
    await game.open({ board: NEARLY });
    await page.evaluate((jumpMs) => {
      const { now } = Date;
      const jump = () => Object.assign(Date, { now: () => now() + jumpMs });
      addEventListener("huarong-move", jump, { once: true });
      window.stamps = [];
      addEventListener("keydown", (event) => window.stamps.push(event.timeStamp));
    }, hours * 3_600_000);
    await game.press("UL");
    const [first, last] = await page.evaluate(() => window.stamps);
    expect(await game.events("solve")).toMatchObject([{ timeMs: Math.floor(last - first) }]);
    await game.reload();
    await expect(game.ranks).toHaveCount(1);
  });
}
