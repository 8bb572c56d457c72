// The present build, on what the released builds have really stored.

import { readFileSync } from "node:fs";
import { backedUp, openBackups, saved } from "./support/backups.js";
import { expect, test } from "./support/game.js";
import { hasOldKeys, plant } from "./support/storage.js";

test.use({ timezoneId: "UTC" });

const sample = (name) => readFileSync(`tests/data/stores/${name}`, "utf8");

async function openSample(game, format) {
  const { localStorage, indexedDB, shown } = JSON.parse(sample(`${format}.json`));
  await plant(game.page, localStorage, indexedDB);
  // A page that asks for no game would only offer this one, as it is from an earlier day.
  await game.open({ size: "4x2" });
  return shown;
}

for (const format of ["format-1", "format-2", "0.3.0"]) {
  test(`${format} opens whole, and then outlasts a cleared localStorage`, async ({
    game,
    page,
  }) => {
    const { nickname, ...state } = await openSample(game, format);
    const spreadsheet = sample(`${format}.csv`);
    const wins = spreadsheet.match(/,solved,/g).length;
    for (let visit = 0; visit < 2; visit += 1) {
      expect(await game.state()).toEqual(state);
      await expect(game.part("nickname")).toHaveText(nickname);
      await expect(page.locator("html")).toHaveCSS("color-scheme", "dark only");
      expect(await backedUp(game)).toEqual([wins, wins]);
      await openBackups(game);
      expect(`${await saved(game, "Results as CSV")}`).toBe(spreadsheet);
      await expect.poll(() => hasOldKeys(page)).toBe(false);
      await page.goto("/font-licence.txt");
      await page.evaluate(() => localStorage.clear());
      await game.open({ size: "4x2" });
    }
  });
}

test("each of format 1's names is a player, and they can be merged", async ({ game, page }) => {
  await openSample(game, "format-1");
  await expect(game.part("message")).toContainText("Your results have 2 names");
  await game.button("Players").click();
  await game.button("They are all me").click();
  await game.button("Merge").click();
  await expect(page.getByRole("button", { name: /^小明 3 results/ })).toBeVisible();
});
