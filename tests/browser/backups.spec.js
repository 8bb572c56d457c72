import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { importFile, openBackups, saved } from "./support/backups.js";
import { expect, Game, NEARLY, test } from "./support/game.js";
import { release } from "./support/sites.js";
import {
  databaseText,
  fillStorage,
  hasOldKeys,
  keysOf,
  kill,
  plant,
  stored,
} from "./support/storage.js";
import { releaseUnless } from "./support/tags.js";

const SAMPLE = readFileSync("tests/data/v1/backup.json", "utf8");

test("a backup goes out and comes back, however it was saved since", async ({ game, page }) => {
  await game.open({ board: NEARLY });
  await openBackups(game);
  await importFile(page, Buffer.from(`\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(page.getByText("5 added.")).toBeVisible();
  const file = await saved(game, "Save a backup");
  const results = (text) => `${text}`.match(/(?<=huarong:\d:)(result|dnf|replay):\d+/g).sort();
  expect(results(file)).toEqual(results(SAMPLE));

  const before = await stored(page);
  const marked = `\ufeff${file}`;
  const wrapped = `${file}`.replace(/(.{40})/g, "$1\r\n");
  const emailed = `Here it is {as promised}:\n${wrapped.replace(/"([^"]*)"/g, "“$1”")}\nSent from my phone`;
  const fromWindows = Buffer.from(
    emailed.replaceAll("“", "\x93").replaceAll("”", "\x94"),
    "latin1",
  );
  const unicode = [Buffer.from(marked), Buffer.from(marked, "utf16le").swap16()];
  for (const copy of [file, ...unicode, emailed, fromWindows]) {
    await importFile(page, "");
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("cut short");
    await importFile(page, copy);
    await expect(page.getByText("0 added, 5 already here.")).toBeVisible();
  }
  for (const [content, words] of [
    [SAMPLE.slice(0, 900), "cut short"],
    ['{"format": [[[1]]]}', "not a Huarong backup"],
    [SAMPLE.replace(/"version": 1/, '"version": 3'), "newer version"],
    ['{"format": "huarong-backup", "version": 2, "entries": [1]}', "not a Huarong backup"],
    [SAMPLE.replace(/(?<=result:\d+": )".*"/, "[{}]"), "damaged at huarong:1:result"],
  ]) {
    await importFile(page, content);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(words);
  }
  const huge = test.info().outputPath("huge.json");
  writeFileSync(huge, "");
  truncateSync(huge, 150 * 2 ** 20 + 1);
  await page.getByLabel("Import a backup").setInputFiles(huge);
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("at most 150 MB");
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
  for (const each of games) await expect(each.ownResults).toHaveCount(10);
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

test("a backup goes from one device to another as text", async ({ game, page, sites, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open({ size: "2x2" });
  await game.win();
  await openBackups(game);
  await game.button("Copy as text").click();
  await expect(game.button("Copied!")).toBeVisible();

  await page.goto(`${(await sites.start(release())).url}?size=4x4`);
  await game.ready();
  await game.rename("Bo");
  await openBackups(game);
  await game.button("Paste text").click();
  await page.keyboard.press("ControlOrMeta+v");
  await game.button("Import").click();
  await expect(page.getByText("1 added.")).toBeVisible();
  await game.button("2×2 Shuffle, 1 result, Show").click();
  await expect(game.ranks).toHaveCount(1);
  await expect(game.part("nickname")).toHaveText("Bo");
});

test("a backup's reader that cannot load says so, and works the next time", async ({
  game,
  page,
}) => {
  await page.route(/reader-/, (route) => route.abort(), { times: 1 });
  await game.open();
  await openBackups(game);
  await importFile(page, SAMPLE);
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Check your connection");
  await importFile(page, SAMPLE);
  await expect(page.getByText("5 added.")).toBeVisible();
});

for (const [browser, asksAtWin] of [
  ["Chrome/140.0", 1],
  ["Firefox/140.0", 0],
]) {
  test.describe(browser, () => {
    test.use({ userAgent: browser });
    test("lasting storage is asked for, with no prompt during play", async ({ game, page }) => {
      await page.addInitScript(() => {
        window.asked = 0;
        navigator.storage.persist = async () => Boolean(++window.asked);
      });
      await game.open({ size: "2x2" });
      await game.win();
      await expect(game.ranks).toHaveCount(1);
      expect(await page.evaluate(() => window.asked)).toBe(asksAtWin);
      await openBackups(game);
      await expect(page.getByText("seven days")).toBeVisible();
      expect(await page.evaluate(() => window.asked)).toBe(asksAtWin + 1);
    });
  });
}

test("two tabs that solve one resumed game at the same instant keep both results", async ({
  game,
  context,
}) => {
  await game.open({ board: NEARLY });
  await game.press("U");
  await game.page.keyboard.press("p");
  const games = [game, new Game(await context.newPage())];
  await games[1].open({ board: NEARLY });
  const finishAt = (board, dateMs) => {
    board.dispatchEvent(new KeyboardEvent("keydown", { code: "KeyP" }));
    // A busy tab hears nothing from the other.
    while (Date.now() < dateMs);
    board.dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowLeft" }));
  };
  const dateMs = Date.now() + 1000;
  await Promise.all(games.map(({ page }) => page.getByRole("grid").evaluate(finishAt, dateMs)));
  for (const each of games) await expect(each.ownResults).toHaveCount(2);
  await game.reload();
  await expect(game.ownResults).toHaveCount(2);
});

test("a setting reaches another tab", async ({ game, context }) => {
  const other = new Game(await context.newPage());
  for (const each of [game, other]) await each.open();
  await game.choose("Dark");
  await expect(other.element.locator("#game")).toHaveAttribute("data-theme", "dark");
});

test("with no database, wins that found no room are offered as a backup and stored later", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => delete window.indexedDB);
  await game.open({ board: NEARLY });
  await page.evaluate(fillStorage);
  const win = () => game.press("UL").then(() => page.keyboard.press("r"));
  for (let wins = 0; wins < 3; wins += 1) await win();
  await expect(game.part("message")).toContainText("storage is full");
  await game.button("Backup").click();
  const { entries } = JSON.parse(await saved(game, "Save a backup"));
  expect(Object.keys(entries).filter((key) => key.includes("result"))).toHaveLength(3);
  await page.keyboard.press("Escape");

  await page.evaluate(() => localStorage.removeItem("一"));
  await game.board.focus();
  await win();
  await expect(game.part("message")).toBeHidden();
  expect(await keysOf(page, "result")).toHaveLength(4);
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

const ENTRIES = JSON.parse(SAMPLE).entries;
const FIRST_KEYS = [":result:", ":game:"].map((kind) =>
  Object.keys(ENTRIES).find((key) => key.includes(kind)),
);

for (const [which, damaged] of [
  ["result or game", FIRST_KEYS],
  ["key among the rest", Object.keys(ENTRIES).filter((key) => !FIRST_KEYS.includes(key))],
]) {
  const title = `a damaged ${which}, or a newer version's, is kept and costs no other result`;
  test(title, releaseUnless(damaged === FIRST_KEYS), async ({ game, page }) => {
    const newer = { "huarong:3:result:1": "new", "huarong:3:setting:theme": "{}" };
    const results = Object.keys(ENTRIES).filter((key) => /:(result|dnf):/.test(key));
    await game.open({ lang: "en" });
    for (const key of damaged) {
      const planted = { ...ENTRIES, ...newer, [key]: `${ENTRIES[key].slice(0, -3)}"坏` };
      await plant(page, planted);
      await game.open({ lang: "en", size: "5x4" });
      await expect.poll(() => hasOldKeys(page)).toBe(false);
      expect(await stored(page), key).toMatchObject(newer);
      expect(await databaseText(page)).toContain(planted[key]);
      expect((await game.state()).moves, key).toBe(key.includes(":game:") ? 0 : 41);
      await openBackups(game);
      const kept = Object.keys(JSON.parse(await saved(game, "Save a backup")).entries);
      expect(kept).toEqual(
        expect.arrayContaining(
          results.filter((other) => other !== key).map((it) => it.replace(":1:", ":2:")),
        ),
      );
    }
  });
}

for (const hours of [-30, 30]) {
  test(`the system clock jumps ${hours} hours mid-game`, async ({ game, page }) => {
    await game.open({ board: NEARLY });
    await page.evaluate((jumpMs) => {
      const { now } = Date;
      const jump = () => Object.assign(Date, { now: () => now() + jumpMs });
      addEventListener("huarong-move", jump, { once: true });
      window.stamps = [];
      addEventListener("keydown", (event) => window.stamps.push(event.timeStamp), true);
    }, hours * 3_600_000);
    await game.press("UL");
    const [first, last] = await page.evaluate(() => window.stamps);
    expect(await game.events("solve")).toMatchObject([{ timeMs: Math.floor(last - first) }]);
    await game.reload();
    await expect(game.ranks).toHaveCount(1);
  });
}
