// Many results, and a very long game.

import { circuit, hammer } from "./hands.js";
import { median, newTab, open, report } from "./harness.js";
import { storedResults } from "./samples.js";

/** @import { Page } from "@playwright/test" */

const RESULTS = 10_000;
const RUNS = 7;
/** A task is a long freeze from this length. */
const FREEZE_MS = 100;

/** @type {(ms: number) => string} */
const inMs = (ms) => `${ms.toFixed(ms < 1 ? 3 : 0)} ms`;

/**
 * @param {Page} page
 * @param {string} name
 * @returns {Promise<number>} the milliseconds from pressing a tab to the end of its layout
 */
function tabMs(page, name) {
  return page
    .getByRole("button", { name, exact: true })
    .evaluate((/** @type {HTMLElement} */ tab) => {
      const started = performance.now();
      tab.click();
      tab.getBoundingClientRect();
      return performance.now() - started;
    });
}

/**
 * @param {number} count
 * @returns {Promise<Record<string, number>>} milliseconds, by what took them
 */
async function withResults(count) {
  const { page } = await newTab();
  await open(page, "/index.html");
  await page.evaluate((values) => {
    // The first visit made up a player, and the results are not theirs.
    localStorage.clear();
    Object.assign(localStorage, values);
  }, storedResults(count));
  const ready = await median(RUNS, () => open(page, "/index.html"));
  await page.locator("#ranks tr").first().waitFor();
  const firstMove = await hammer(page, (await circuit(page)).slice(0, 1), 1);
  await page.getByRole("button", { name: "Stats" }).click();
  await page
    .getByRole("cell", { name: `${count}`, exact: true })
    .first()
    .waitFor();
  const ranking = await median(RUNS, () => tabMs(page, "Ranking"));
  const stats = await median(RUNS, () => tabMs(page, "Stats"));
  await page.close();
  return {
    "load to ready": ready,
    "first move": firstMove,
    leaderboard: ranking,
    statistics: stats,
  };
}

/** @returns {Promise<void>} */
async function longGame() {
  const { page } = await newTab();
  await open(page, "/index.html#size=20x20");
  const written = await page.evaluateHandle(() => {
    const [{ setItem }, count] = [Storage.prototype, { characters: 0 }];
    Storage.prototype.setItem = function (key, value) {
      count.characters += value.length;
      setItem.call(this, key, value);
    };
    return count;
  });
  const codes = await circuit(page);
  const play = async (/** @type {number} */ moves) => {
    const before = await written.jsonValue();
    const ms = await hammer(page, codes, moves / codes.length);
    return [ms / moves, ((await written.jsonValue()).characters - before.characters) / moves];
  };
  const [, early, , late] = [
    await play(1000),
    await play(2000),
    await play(15_000),
    await play(2000),
  ];
  report(
    "A move, near move 20,000 of a 20x20",
    inMs(late[0]),
    `near move 2,000 ${inMs(early[0])}`,
    late[0] < 1.5 * early[0],
  );
  report(
    "Characters saved a move, likewise",
    late[1].toFixed(0),
    `near move 2,000 ${early[1].toFixed(0)}`,
    late[1] < 1.1 * early[1],
  );
  await page.close();
}

/** @returns {Promise<void>} */
export async function scale() {
  const [few, many] = [await withResults(10), await withResults(RESULTS)];
  for (const [what, ms] of Object.entries(many)) {
    report(
      `With 10,000 results: ${what}`,
      inMs(ms),
      `with 10 ${inMs(few[what])}`,
      ms < few[what] + FREEZE_MS,
    );
  }
  await longGame();
}
