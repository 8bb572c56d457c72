// Frames and timers while nothing is happening.

import { setTimeout as delay } from "node:timers/promises";
import { LOOKS, newTab, open, report } from "./harness.js";

/** @import { Look } from "./harness.js" */

/** Long enough for a win's animation to end. */
const SETTLING_MS = 2500;
const WATCHED_MS = 1000;

/** @returns {void} */
function countWakings() {
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const schedule = Reflect.get(window, name);
    /** @type {(run: Function, ms?: number) => number} */
    const counted = (run, ms) =>
      schedule((/** @type {unknown} */ time) => {
        performance.mark("woken");
        run(time);
      }, ms);
    Reflect.set(window, name, counted);
  }
}

/**
 * @param {Look} look
 * @returns {Promise<void>}
 */
async function measure({ label, parameter }) {
  const { page } = await newTab();
  await page.addInitScript(countWakings);
  await open(page, `/index.html#board=1+2+3/4+0+6/7+5+8${parameter}`);
  const wakingsAfter = async (/** @type {string[]} */ ...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await delay(SETTLING_MS);
    await page.evaluate(() => performance.clearMarks());
    await delay(WATCHED_MS);
    return page.evaluate(() => performance.getEntriesByName("woken").length);
  };

  const ready = await wakingsAfter();
  const playing = await wakingsAfter("ArrowUp");
  const paused = await wakingsAfter("p");
  const solved = await wakingsAfter("p", "ArrowLeft");
  await wakingsAfter("r", "ArrowUp");
  await page
    .locator("huarong-puzzle")
    .evaluate(({ style }) => style.setProperty("translate", "0 200vh"));
  const counts = {
    "before the first move": ready,
    paused,
    solved,
    "off screen": await wakingsAfter(),
  };
  for (const [state, count] of Object.entries(counts)) {
    report(
      `Idle wakings a second, ${state}${label}`,
      `${count}`,
      `in play ${playing}`,
      count === 0,
    );
  }
  await page.close();
}

/** @returns {Promise<void>} */
export async function idle() {
  for (const look of LOOKS) await measure(look);
}
