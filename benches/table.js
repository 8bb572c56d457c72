// The table of every feature by every interface, on a usual input and on one ten times its size.

import { median } from "./median.js";

/** Ten times the input may take this many times as long, and a little more for a timer's noise. */
const [GROWTH, NOISE_MS] = [15, 20];

/** @type {(ms: number) => string} */
const figure = (ms) => `${ms.toFixed(ms < 0.1 ? 3 : ms < 10 ? 1 : 0)} ms`.padStart(10);

/**
 * @param {string} way the interface
 * @param {string} work with the two sizes
 * @param {number[]} times in milliseconds, for each size
 * @returns {void}
 */
export function printRow(way, work, [usual, tenfold]) {
  const verdict = tenfold <= GROWTH * usual + NOISE_MS ? "ok" : "MISS";
  console.log(
    verdict.padEnd(6) + way.padEnd(9) + work.padEnd(58) + figure(usual) + figure(tenfold),
  );
}

/**
 * Prints the median of three runs at each size.
 * @template Size
 * @param {string} way
 * @param {string} work
 * @param {Size[]} sizes
 * @param {(size: Size) => Promise<number> | number} measure gives milliseconds
 * @returns {Promise<void>}
 */
export async function timeRow(way, work, sizes, measure) {
  const times = [];
  for (const size of sizes) times.push(await median(3, () => measure(size)));
  printRow(way, work, times);
}
