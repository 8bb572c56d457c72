// Bytes, and the time to a playable board on a slow phone.

import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import { loadedFiles, totals } from "../../scripts/sizes.js";
import { files, median, newTab, open, report } from "./harness.js";

const RUNS = 9;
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

/** @returns {Promise<void>} */
export async function load() {
  const { firstMove, everything } = totals(loadedFiles());
  const others = "Tatham's Fifteen 127 KB, a PixiJS version 456 KB (quoted)";
  report(
    "Bytes for the first move",
    kb(firstMove),
    `target 120 KB; ${others}`,
    firstMove <= 120_000,
  );
  report("Bytes of everything", kb(everything), "target 260 KB", everything <= 260_000);

  files.set("/baseline.html", gzipSync(BASELINE_PAGE));
  files.set("/bytes.bin", gzipSync(randomBytes(firstMove)));
  const game = await median(RUNS, () => coldLoadMs("/index.html"));
  const bare = await median(RUNS, () => coldLoadMs("/baseline.html"));
  const figure = `${game.toFixed(0)} ms, ${(game / bare).toFixed(2)}×`;
  report(
    "Cold load",
    figure,
    `as many bytes alone ${bare.toFixed(0)} ms; target 1.35×`,
    game <= 1.35 * bare,
  );
}
