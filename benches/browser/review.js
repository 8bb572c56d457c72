// Reviews of pasted 4×4 games, from the paste until every distance is known, in turns with release 0.2.0.

import { randomGame } from "../games.js";
import { middle } from "../median.js";
import { pasting, untilShown } from "./hands.js";
import { begin, inMs, newTab, report } from "./harness.js";
import { serveReleased } from "./released.js";

const SHORT_GAMES = 9;
/** A quarter of the 73 s in which release 0.2.0 got four fifths of the way through such a game. */
const LONG_TARGET_MS = 18_250;

/**
 * @param {string} site
 * @param {{ board: string, moves: string }} game
 * @returns {Promise<number>} in a new browser, so that the solver's tables count
 */
async function reviewMs(site, { board, moves }) {
  const { page } = await newTab();
  await begin(page, `${site}index.html#size=4x4`);
  await page.waitForLoadState("networkidle");
  await page.locator("#board").focus();
  const done = "[data-guide=review]:not([data-thinking])";
  return untilShown(page, pasting(`${board}\n${moves}`), done).finally(() => page.close());
}

/** @returns {Promise<void>} */
export async function review() {
  const sites = ["/", serveReleased()];
  /** @type {number[][]} */
  const times = [[], []];
  for (let seed = 1; seed <= SHORT_GAMES; seed += 1) {
    const game = randomGame(4, 200, { seed });
    for (const [index, site] of sites.entries()) times[index].push(await reviewMs(site, game));
  }
  const [now, then] = times.map(middle);
  report("Review of 200 moves", inMs(now), `0.2.0 ${inMs(then)}; target half`, now <= then / 2);

  for (const turnsBack of [true, false]) {
    const game = randomGame(4, 20_000, { turnsBack });
    const [now, then] = [await reviewMs(sites[0], game), await reviewMs(sites[1], game)];
    const label = `Review of 20,000 random moves${turnsBack ? "" : ", none straight back"}`;
    const baseline = `0.2.0 ${inMs(then)}; target ${inMs(LONG_TARGET_MS)}`;
    report(label, inMs(now), baseline, now <= LONG_TARGET_MS);
  }
}
