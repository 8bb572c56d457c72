// Bytes, and the time to a playable board on a slow phone.

import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { loadedFiles, totals } from "../../scripts/sizes.js";
import { files, median, newTab, open, report } from "./harness.js";

const RUNS = 9;
const FIRST_RELEASE = "tests/releases/1";
const PLAIN_GAME_TARGETS = { zh: 170_000, en: 150_000 };
/** @type {Record<string, string>} */
const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};
const BASELINE_PAGE = `<!doctype html><link rel="icon" href="data:,">
  <link rel="preload" href="bytes.bin" as="fetch" crossorigin><script>
  fetch("bytes.bin").then((response) => response.arrayBuffer())
    .then(() => dispatchEvent(new Event("huarong-ready")))</script>`;

/** @type {(bytes: number) => string} */
const kb = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/**
 * @param {string} url
 * @returns {Promise<number>}
 */
async function coldLoadMs(url) {
  const { page, cdp } = await newTab();
  await cdp.send("Network.enable");
  await cdp.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const ms = await open(page, url);
  await page.close();
  return ms;
}

/**
 * Plays a 4×4 to its end, by the moves that Node works out, so that the page loads only what it wants.
 * @param {string} language
 * @returns {Promise<number[]>} the gzipped bytes loaded before the first move, and in all
 */
async function plainGameBytes(language) {
  const { page } = await newTab();
  let bytes = 0;
  page.on("request", (request) => {
    bytes += files.get(new URL(request.url()).pathname)?.length ?? 0;
  });
  await open(page, `/index.html?size=4&lang=${language}`);
  await quiet(page);
  const beforeMoving = bytes;
  const { Board, init, solve } = await import(`${pathToFileURL("dist/huarong.js")}`);
  await init();
  const text = await page.evaluate(() => document.querySelector("huarong-puzzle")?.state?.board);
  const { moves } = await solve(Board.parse(text));
  for (const [, letter, count] of moves.matchAll(/([UDLR])(\d*)/g)) {
    for (let left = Number(count || 1); left > 0; left--) await page.keyboard.press(KEYS[letter]);
  }
  await quiet(page);
  await page.close();
  return [beforeMoving, bytes];
}

/**
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<void>} once two seconds have passed with no request
 */
async function quiet(page) {
  while (await page.waitForRequest("**", { timeout: 2000 }).catch(() => undefined));
}

/**
 * @param {string} url
 * @param {number} bytes those that it needs for the first move
 * @returns {Promise<{ ratio: number, text: string }>} against a page that only downloads as many
 */
async function timeColdLoad(url, bytes) {
  files.set("/baseline.html", gzipSync(BASELINE_PAGE));
  files.set("/bytes.bin", gzipSync(randomBytes(bytes)));
  const game = await median(RUNS, () => coldLoadMs(url));
  const ratio = game / (await median(RUNS, () => coldLoadMs("/baseline.html")));
  return { ratio, text: `${game.toFixed(0)} ms, ${ratio.toFixed(2)}×` };
}

/** @returns {number} the gzipped bytes of the first release's first move, which is now served too */
function serveFirstRelease() {
  const names = readdirSync(FIRST_RELEASE).filter((name) => name.includes("."));
  return names.reduce((bytes, name) => {
    const gzipped = gzipSync(readFileSync(join(FIRST_RELEASE, name)), { level: 9 });
    files.set(`/first/${name}`, gzipped);
    return bytes + gzipped.length;
  }, 0);
}

/** @returns {Promise<void>} */
export async function load() {
  const [{ firstMove, everything }, released] = [totals(loadedFiles()), serveFirstRelease()];
  const baseline = `first release ${kb(released)}; target 100 KB`;
  report("Bytes for the first move", kb(firstMove), baseline, firstMove <= 100_000);
  for (const [language, target] of Object.entries(PLAIN_GAME_TARGETS)) {
    const [beforeMoving, all] = await plainGameBytes(language);
    const note = `${kb(beforeMoving)} before the first move; target ${kb(target)}`;
    report(`Bytes of one 4×4 game, in ${language}`, kb(all), note, all <= target);
  }
  report("Bytes of everything", kb(everything), "target 450 KB", everything <= 450_000);

  const now = await timeColdLoad("/index.html", firstMove);
  const then = await timeColdLoad("/first/index.html", released);
  report("Cold load", now.text, `first release ${then.text}; target 1.3×`, now.ratio <= 1.3);
}
