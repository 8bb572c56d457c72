// A server and a browser for the benchmarks, and their way of reporting.

import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/browsers.js";
import { loadedFiles } from "../../scripts/sizes.js";

/** @import { BrowserContext, BrowserContextOptions, CDPSession, Page } from "@playwright/test" */
/** @typedef {{ page: Page, cdp: CDPSession }} Tab */

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/** Gzipped, by path. A benchmark may add its own. */
export const files = new Map(loadedFiles().map(({ name, gzipped }) => [`/${name}`, gzipped]));

const server = createServer((request, response) => {
  const [path] = (request.url ?? "").split("?");
  if (!files.has(path)) return void response.writeHead(404).end();
  const type = TYPES[extname(path)] ?? "application/octet-stream";
  response.writeHead(200, { "content-type": type, "content-encoding": "gzip" });
  response.end(files.get(path));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const browser = await chromium.launch(launchOptions);

/** @type {BrowserContextOptions} */
const PHONE = {
  baseURL: `http://127.0.0.1:${port}`,
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  locale: "en-US",
  serviceWorkers: "block",
};

/**
 * @param {string} folder
 * @returns {Promise<BrowserContext>} another browser, whose storage is on the disk and not in memory
 */
export function newProfile(folder) {
  return chromium.launchPersistentContext(folder, { ...launchOptions, ...PHONE });
}

/**
 * @param {BrowserContext} [profile] without one, its caches and storage are empty
 * @param {BrowserContextOptions} [options] for a tab without a profile
 * @returns {Promise<Tab>} a phone's tab
 */
export async function newTab(profile, options) {
  const page = await (profile ? profile.newPage() : browser.newPage({ ...PHONE, ...options }));
  await page.addInitScript(() => {
    Reflect.set(
      window,
      "ready",
      new Promise((resolve) => {
        addEventListener("huarong-ready", () => resolve(performance.now()));
      }),
    );
  });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable");
  return { page, cdp };
}

/**
 * @param {Page} page
 * @param {string} url
 * @returns {Promise<number>} the milliseconds from the navigation to `huarong-ready`
 */
export async function begin(page, url) {
  await page.goto("about:blank");
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => Reflect.get(window, "ready"));
}

/**
 * As `begin`, and then waits for the app to take over.
 * @param {Page} page
 * @param {string} url
 * @returns {Promise<number>}
 */
export async function open(page, url) {
  const readyMs = await begin(page, url);
  await page.locator("#board").focus();
  await page.locator("#ranks").waitFor({ state: "attached" });
  return readyMs;
}

/**
 * @param {CDPSession} cdp
 * @returns {Promise<Record<string, number>>} Chromium's counters
 */
export async function metrics(cdp) {
  const { metrics } = await cdp.send("Performance.getMetrics");
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/** @type {(ms: number) => string} */
export const inMs = (ms) => `${ms.toFixed(ms < 1 ? 3 : 0)} ms`;

/**
 * @param {string} label
 * @param {string} figure
 * @param {string} baseline
 * @param {boolean} [holds] whether its target holds, if it has one
 * @returns {void}
 */
export function report(label, figure, baseline, holds) {
  const verdict = { true: "ok", false: "MISS", undefined: "" }[`${holds}`];
  console.log(`${verdict.padEnd(6)}${label.padEnd(56)}${figure.padEnd(36)}${baseline}`);
}

/** @returns {Promise<void>} */
export async function shutDown() {
  await browser.close();
  server.close();
}

/** @typedef {{ label: string, parameter: string }} Look */

/** Input, idling and memory are measured in each: what a label says, and what the URL does. */
export const LOOKS = [
  { label: "", parameter: "" },
  { label: ", picture", parameter: "&image=river" },
];
