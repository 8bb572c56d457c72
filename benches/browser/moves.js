// What a move costs, at a hundred real key presses a second.

import { setTimeout as delay } from "node:timers/promises";
import { circuit } from "./hands.js";
import { LOOKS, metrics, newTab, open, report } from "./harness.js";

/** @import { CDPSession } from "@playwright/test" */
/** @import { Look } from "./harness.js" */

const [WARM_UP, MOVES, GAP_MS] = [200, 1000, 10];

/**
 * @param {CDPSession} cdp
 * @param {string[]} codes
 * @param {number} count
 * @returns {Promise<void>}
 */
async function play(cdp, codes, count) {
  const sent = [];
  const began = performance.now();
  for (let move = 0; move < count; move += 1) {
    await delay(began + move * GAP_MS - performance.now());
    sent.push(cdp.send("Input.dispatchKeyEvent", { type: "keyDown", code: codes[move % 4] }));
  }
  await Promise.all(sent);
}

/** @returns {number[]} a list that gains, for each move, the frames that began before it was drawn */
function countFramesToDraw() {
  /** @type {number[]} */
  const lags = [];
  /** @type {number[]} */
  const undrawn = [];
  let frame = 0;
  (function count() {
    frame += 1;
    requestAnimationFrame(count);
  })();
  addEventListener("huarong-move", () => undrawn.push(frame));
  const { prototype } = CanvasRenderingContext2D;
  const { fillRect } = prototype;
  prototype.fillRect = function (...rect) {
    lags.push(...undrawn.splice(0).map((moved) => frame - moved));
    fillRect.apply(this, rect);
  };
  return lags;
}

/**
 * @param {string} size
 * @param {Look} look
 * @returns {Promise<number>} milliseconds of script a move
 */
async function measure(size, { label, parameter }) {
  const { page, cdp } = await newTab();
  await open(page, `/index.html#size=${size}${parameter}`);
  const codes = await circuit(page);
  await play(cdp, codes, WARM_UP);
  const before = await metrics(cdp);
  await play(cdp, codes, MOVES);
  const after = await metrics(cdp);

  const lags = await page.evaluateHandle(countFramesToDraw);
  await play(cdp, codes, MOVES);
  await delay(100);
  const share = (await lags.jsonValue()).filter((lag) => lag <= 1).length / MOVES;
  report(
    `Drawn in the next frame, ${size}${label}`,
    `${(100 * share).toFixed(1)}%`,
    "target 99%",
    share >= 0.99,
  );
  await page.close();
  return (1000 * (after.ScriptDuration - before.ScriptDuration)) / MOVES;
}

/** @returns {Promise<void>} */
export async function moves() {
  for (const look of LOOKS) {
    const [small, large] = [await measure("4x4", look), await measure("20x20", look)];
    const figure = `${large.toFixed(3)} ms, ${(large / small).toFixed(2)}×`;
    report(
      `Script a move, 20x20${look.label}`,
      figure,
      `4x4 ${small.toFixed(3)} ms; target 2×`,
      large <= 2 * small,
    );
  }
}
