// A browser with a profile on disk, which is killed, cleared and filled.

import { backupOf, storedResults } from "../../benches/browser/samples.js";
import { backedUp, importFile, openBackups } from "./support/backups.js";
import { enter, hold } from "./support/contests.js";
import { test } from "./support/device.js";
import { NEARLY, expect as usualExpect } from "./support/game.js";
import { databaseText, fillStorage, hasOldKeys, plant } from "./support/storage.js";
import { RELEASE } from "./support/tags.js";

/** These wait for thousands of results. */
const expect = usualExpect.configure({ timeout: 90_000 });

async function withResults(device, count) {
  const game = await device.open();
  await openBackups(game);
  await importFile(game.page, backupOf(storedResults(count)));
  await expect(game.page.getByText(`${count} added.`)).toBeVisible();
  await game.reload();
  return game;
}

async function expectListed(game, count) {
  await game.showScores("Stats");
  await expect(game.element.locator("#attempts td").first()).toHaveText(`${count}`);
}

test("every win that was shown outlasts a killed browser, and so does the player", async ({
  device,
}) => {
  let game = await device.open({ size: "3x3" });
  const name = await game.part("nickname").textContent();
  for (let wins = 1; wins <= 9; wins += 1) {
    await game.page.keyboard.press("Space");
    await game.win();
    await expect(game.element.locator("#headline")).toBeVisible();
    if (wins % 3 > 0) continue;
    await device.kill();
    game = await device.open({ size: "3x3" });
    await expect(game.part("nickname")).toHaveText(name);
    await expect(game.ownResults).toHaveCount(wins);
    await game.board.focus();
  }
});

test("a win in the opening outlasts a killed browser", async ({ device }) => {
  const early = await device.tab();
  await early.page.route(/app-\w+\.wasm/, () => {});
  await early.begin({ board: NEARLY });
  await device.listProcesses();
  await early.press("U");
  // The first move opens the database, and no person makes the next within that time.
  await expect.poll(() => databaseText(early.page)).toContain("@");
  await early.press("L");
  await expect(early.element.locator("#headline")).toBeVisible();
  await device.kill();
  await expect((await device.open({ board: NEARLY })).ranks).toHaveCount(1);
});

test("an attempt at a contest keeps its moves and its clock", RELEASE, async ({ device }) => {
  const game = await device.open();
  await hold(game, "Friday");
  await game.page.keyboard.press("Escape");
  await game.button("Enter the contest").click();
  await enter(game, "Ada");
  await game.start();
  await expect.poll(async () => (await game.state()).elapsedMs).toBeGreaterThan(4000);
  const before = await game.state();
  await device.kill();
  const after = await (await device.open()).state();
  expect(after).toMatchObject({ board: before.board, moves: 1 });
  // The game's own second, and as much again for a busy machine.
  expect(after.elapsedMs).toBeGreaterThan(before.elapsedMs - 2000);
});

test("a compact embed resumes a game that only the database has", async ({ device }) => {
  const embed = `<huarong-puzzle layout="compact" board="${NEARLY}"></huarong-puzzle>`;
  const game = await device.tab();
  await game.host(embed);
  await game.board.focus();
  await game.press("D");
  await game.arrived();
  await game.page.goto("/font-licence.txt");
  await game.page.evaluate(() => localStorage.clear());
  await game.host(embed);
  await expect.poll(async () => (await game.state()).moves).toBe(1);
});

for (const count of [9000, 20_000]) {
  test(
    `${count} results, the best and the player come back after localStorage.clear()`,
    RELEASE,
    async ({ device }) => {
      let game = await withResults(device, count);
      await expect(game.ranks.first()).toContainText("Ada");
      const best = await game.ranks.first().textContent();
      await game.page.evaluate(() => localStorage.clear());
      await device.quit();
      game = await device.open();
      await expect(game.part("nickname")).toHaveText("Ada");
      await expect(game.ranks.first()).toHaveText(best);
      await expectListed(game, count);
      expect(await backedUp(game)).toEqual([count, count]);
      await expect(game.part("message")).toBeHidden();
    },
  );
}

test(
  "a deletion of 10,000 stays done in every tab, and can be undone after a crash",
  RELEASE,
  async ({ device }) => {
    let game = await withResults(device, 10_000);
    const other = await device.open();
    await expect(other.ranks.first()).toBeVisible();
    await game.button("Scores").click();
    await game.button("Delete").click();
    await game.button("Delete many").click();
    await game.button("All (10000)").click();
    await expect(game.announcer).toHaveText("Deleted.");
    await expect(other.ranks).toHaveCount(0);
    await device.kill();

    game = await device.open();
    expect(await backedUp(game)).toEqual([0, 0]);
    await game.page.evaluate(() => localStorage.clear());
    await game.reload();
    expect(await backedUp(game)).toEqual([0, 0]);
    await game.button("Scores").click();
    await game.button("Undo the deletion").click();
    await expect(game.announcer).toHaveText("Restored.");
    await device.kill();
    expect(await backedUp(await device.open())).toEqual([10_000, 10_000]);
  },
);

test("a removed player stays so after a crash, and can be brought back for seven days", async ({
  device,
}) => {
  let game = await device.open({ size: "2x2" });
  await game.addPlayer("Bo");
  await game.board.focus();
  await game.win();
  await device.quit();
  game = await device.open({ size: "2x2" });
  await game.part("nickname").click();
  await game.button("Edit Bo").click();
  await game.button("Remove this player").click();
  await game.button("Remove").click();
  await expect(game.element.locator("#player-report")).toHaveText("Bo was removed.");
  await device.kill();

  game = await device.tab();
  await game.page.clock.setSystemTime(Date.now() + 6.9 * 86_400_000);
  await game.open({ size: "2x2" });
  await expect(game.part("nickname")).not.toHaveText("Bo");
  await expect(game.ranks).toHaveCount(0);
  await game.part("nickname").click();
  await game.page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(game.page.getByRole("button", { name: /^Bo 1 result/ })).toBeVisible();
});

test("a host that filled localStorage before the first visit leaves one player", async ({
  device,
}) => {
  const { page } = await device.tab();
  await page.goto("/font-licence.txt");
  await page.evaluate(fillStorage);
  const names = new Set();
  for (let wins = 1; wins <= 3; wins += 1) {
    await device.quit();
    const game = await device.open({ size: "2x2" });
    await game.win();
    await expect(wins > 1 ? game.ownResults : game.ranks).toHaveCount(wins);
    await expect(game.part("message")).toBeHidden();
    names.add(await game.part("nickname").textContent());
  }
  expect(names.size).toBe(1);
});

test("a browser that is killed during a migration loses nothing", RELEASE, async ({ device }) => {
  await plant((await device.tab()).page, storedResults(6000));
  await device.quit();
  await device.open();
  await device.kill();
  const game = await device.open();
  await expect.poll(() => hasOldKeys(game.page)).toBe(false);
  await device.kill();
  expect(await backedUp(await device.open())).toEqual([6000, 6000]);
});

test("without IndexedDB, replays go only when the player says so", RELEASE, async ({ device }) => {
  const game = await device.tab();
  await game.page.addInitScript(() => delete window.indexedDB);
  await plant((await device.tab()).page, storedResults(6000));
  await game.open();
  for (let visit = 0; visit < 2; visit += 1) {
    await expect(game.part("message")).toContainText("nearly full");
    await game.button("Close").click();
    expect(await backedUp(game)).toEqual([6000, 6000]);
    await game.reload();
  }
  await game.button("Make room").click();
  const [count] = (await game.element.locator("#question").textContent()).match(/\d+/);
  await game.page.getByRole("dialog").getByRole("button", { name: "Make room" }).click();
  await expect(game.part("message")).toBeHidden();
  expect(await backedUp(game)).toEqual([6000, 6000 - count]);
});

test("after localStorage.clear(), a slow network shows no fresh board in place of the daily in play", async ({
  device,
}) => {
  const game = await device.open({ daily: "", size: "3x3" });
  await game.start();
  await game.page.goto("/font-licence.txt");
  await game.page.evaluate(() => localStorage.clear());
  await game.page.route(/app-\w+\.wasm/, (route) => setTimeout(() => route.continue(), 1500));
  await game.begin({ daily: "", size: "3x3" });
  expect(await game.state()).toMatchObject({ moves: 1, status: "paused" });
});
