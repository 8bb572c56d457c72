import { findFaults } from "./support/faults.js";
import { frames } from "./support/frames.js";
import { expect, Game, PHONE, test } from "./support/game.js";
import { tapRingedTile } from "./support/marks.js";
import { RELEASE, releaseUnless } from "./support/tags.js";

const LEVELS = Array.from({ length: 48 }, (_, index) => `${1 + (index >> 3)}-${1 + (index % 8)}`);

const levelName = (game) => game.element.locator("#exercise-name");

/** Runs in the page. Presses "Show me" to the end, and lists each size that the board has had. */
async function showToTheEnd(element) {
  const root = element.shadowRoot;
  const sizes = new Set();
  for (;;) {
    const { top, height } = root.getElementById("stage").getBoundingClientRect();
    sizes.add(`${top} ${height}`);
    if (element.state.status === "solved") return [...sizes];
    root.getElementById("show-me").click();
  }
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 }, reducedMotion: "reduce" });

  test(
    "a newcomer taps through the first chapter, and keeps its picture",
    RELEASE,
    async ({ game, page }) => {
      await game.open({ lang: "zh" });
      await game.button("问问熊猫").tap();
      await game.button("去闯关").tap();
      for (const level of LEVELS.slice(0, 8)) {
        await expect(levelName(game)).toContainText(level);
        if (!["1-1", "1-2", "1-5"].includes(level)) await game.button("教教我").tap();
        if (level === "1-7") {
          // It shows the way of one pair at a time, and this level has a last turn after its pair.
          for (let moves = 0; moves < 4; moves += 1) await tapRingedTile(game);
          await game.button("教教我").tap();
        }
        while ((await game.state()).status !== "solved") await tapRingedTile(game);
        if (level === "1-8")
          await expect(page.locator("#nearness")).toContainText("这张图送给你了");
        await game.button("下一关").tap();
      }
      expect((await game.events("solve")).map(({ stars }) => stars)).toEqual([
        3, 3, 1, 1, 3, 1, 1, 1,
      ]);

      await game.reload();
      await expect(levelName(game)).toContainText("2-1");
      await game.button("回到闯关").tap();
      await game.button("上一章").tap();
      await expect(page.locator("#chapter-stars")).toHaveText("★14");
      await game.button("开玩").tap();
      await page.locator("#mode-button").tap();
      await expect(game.button("竹林小虎")).toBeVisible();
      await expect(game.button("小猴摘桃")).toBeHidden();
    },
  );

  test("Back leads from a level to the map, and from there to the player's own game", async ({
    game,
    page,
  }) => {
    await game.open();
    await game.start();
    const { board } = await game.state();
    for (const name of ["Trail", "Start"]) await game.button(name).tap();
    await expect(levelName(game)).toBeVisible();
    await page.goBack();
    await expect(page.locator("#map")).toBeVisible();
    await page.goBack();
    await expect(game.button("New")).toBeVisible();
    expect((await game.state()).board).toBe(board);
  });

  test("Back leads from a level to the map after a reload too", async ({ game, page }) => {
    await game.open();
    for (const name of ["Trail", "Start"]) await game.button(name).tap();
    await expect(levelName(game)).toBeVisible();
    await game.reload();
    await expect(levelName(game)).toBeVisible();
    await expect.poll(() => page.evaluate(() => history.state.depth)).toBe(2);
    await page.goBack();
    await expect(page.locator("#map")).toBeVisible();
  });
});

for (const [lang, width, height, deviceScaleFactor] of [
  ["zh", 320, 548, 2],
  ["en", 320, 548, 2],
  ["en", 390, 664, 3],
  ["zh", 360, 600, 2],
  ["en", 667, 375, 2],
  ["en", 1280, 720, 1],
]) {
  test.describe(() => {
    test.use({ viewport: { width, height }, deviceScaleFactor, reducedMotion: "reduce" });

    const title = `at ${width}×${height} in ${lang} every level fits, and no sentence moves its board`;
    test(title, releaseUnless(lang === "en" && width === 320), async ({ game, page }) => {
      test.slow();
      await game.open({ lang, level: "1-1" });
      await page.evaluate(() => document.fonts.ready);
      const faults = [];
      for (const level of LEVELS) {
        await expect(levelName(game)).toContainText(level);
        if (level.endsWith("8")) await expect(page.locator("#peek")).toBeVisible();
        await frames(page, 1);
        const found = await game.element.evaluate(findFaults, true);
        const sizes = await game.element.evaluate(showToTheEnd);
        if (sizes.length > 1) found.push(`the board moved: ${sizes}`);
        faults.push(...found.map((fault) => `${level}: ${fault}`));
        await game.element.evaluate((element) => element.newGame());
      }
      expect(faults).toEqual([]);

      await page.locator("#trail-tabs [value=trail]").click();
      for (const stop of await page.locator("#stops button, #go-on").all()) {
        await stop.click({ trial: true });
        if (height > 500 || (await stop.getAttribute("id")))
          await expect(stop).toBeInViewport({ ratio: 1 });
      }
    });
  });
}

test("an embed's level is on the board by huarong-ready, and follows its attribute", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    addEventListener("huarong-ready", ({ target }) => {
      window.boardAtReady = target.state.board;
    });
  });
  await game.host(`<huarong-puzzle layout="compact" level="1-5"></huarong-puzzle>`);
  expect(await page.evaluate(() => window.boardAtReady)).toBe("3 1/0 2");
  const opening = page.waitForEvent("popup");
  await page.getByRole("link", { name: "Full game" }).click();
  const full = new Game(await opening);
  await expect(levelName(full)).toContainText("1-5");
  expect(await full.state()).toMatchObject({ board: "3 1/0 2", moves: 0 });
  await full.page.close();

  await game.element.evaluate((element) => element.setAttribute("level", "1-1"));
  await game.board.focus();
  await game.press("L");
  expect(await game.events("solve")).toMatchObject([{ moves: 1, stars: 3 }]);

  await game.element.evaluate((element) => element.setAttribute("level", "9-9"));
  expect(await game.events("error")).toMatchObject([{ code: "bad-argument" }]);
  await expect(game.button("New")).toBeVisible();
});

test("the page keeps a level in its URL until the player goes on", async ({ game, page }) => {
  await game.open({ level: "1-1" });
  await game.press("L");
  expect(page.url()).toContain("level=1-1");
  await game.button("Next").click();
  await expect.poll(() => page.url()).not.toContain("level");
  await game.reload();
  await expect(levelName(game)).toHaveText("1-2 Make room");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit, a level that was never opened works offline, with its art", async ({
    game,
    page,
    context,
  }) => {
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    const art = page.waitForResponse(/phoenix/);
    await game.open({ level: "4-8" });
    await expect(levelName(game)).toHaveText("4-8 Phoenix");
    expect((await art).ok()).toBe(true);
    const map = page.waitForResponse(/gorge/);
    await game.button("Back to the trail").click();
    expect((await map).ok()).toBe(true);
  });
});

test("the daily's tab and attribute turn to the new day after a night in the background", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2026, 11, 31, 23));
  await game.open({ daily: "", size: "3" });
  await game.button("Daily").click();
  await expect(page.locator("#daily-date")).toHaveText("Today, 2026-12-31");
  await page.clock.setFixedTime(new Date(2027, 0, 1, 8));
  await page.evaluate(() =>
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
  );
  await expect(page.locator("#daily-date")).toHaveText("Today, 2027-01-01");
  expect((await game.state()).board).toBe("4 7 5/2 1 8/0 3 6");

  await game.board.focus();
  await game.win();
  await game.unfold();
  await expect(game.button("1, solved")).toBeVisible();
  await expect(page.locator("#dailies .stars").first()).toHaveText(/★/);
  await game.more("Month before");
  await expect(game.button("3×3, To play, Practise")).toBeVisible();
});
