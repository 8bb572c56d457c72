// Bytes, and the time to a playable board on a slow phone, beside those of the last release.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { middle } from "../median.js";
import { circuit } from "./hands.js";
import { begin, files, inMs, newTab, report } from "./harness.js";
import { RELEASED, serveReleased } from "./released.js";

/** @import { Tab } from "./harness.js" */
/** @import { Page } from "@playwright/test" */

const RUNS = 9;
const [NOW, THEN] = ["/", RELEASED];
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};

/** @type {(file: string, line: number) => string} */
const sampleLink = (file, line) =>
  `#${readFileSync(`tests/data/v2/${file}`, "utf8").match(/huarong=[\w-]+/g)?.[line]}`;
const VISITS = { "the plain address": "", "a challenge link": sampleLink("links.txt", 1) };

/** @type {(bytes: number) => string} */
const kb = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/**
 * @param {Tab} tab
 * @returns {Promise<void>}
 */
async function slowDown({ cdp }) {
  await cdp.send("Network.enable");
  await cdp.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/**
 * @param {(tab: Tab) => Promise<number>} measure
 * @param {Parameters<typeof newTab>[1]} [options]
 * @returns {Promise<number>} what it gives in a new browser
 */
async function inNewTab(measure, options) {
  const tab = await newTab(undefined, options);
  const figure = await measure(tab);
  await tab.page.close();
  return figure;
}

/** @type {(address: string) => (site: string) => Promise<number>} */
const coldLoad = (address) => (site) =>
  inNewTab(async (tab) => {
    await slowDown(tab);
    return begin(tab.page, `${site}index.html${address}`);
  });

/** @type {(site: string) => Promise<number>} Hint is pressed as soon as the board is up. */
const coldHint = (site) =>
  inNewTab(async (tab) => {
    await slowDown(tab);
    await begin(tab.page, `${site}index.html?size=3`);
    return tab.page.evaluate(async () => {
      const root = document.querySelector("huarong-puzzle")?.shadowRoot;
      root?.getElementById("hint")?.click();
      while (!root?.getElementById("guide-words")?.textContent?.startsWith("Slide"))
        await new Promise((resolve) => setTimeout(resolve, 10));
      return performance.now();
    });
  });

/** @type {(isWarm: boolean) => (site: string) => Promise<number>} A warm cache is the service worker's. */
const resumedLoad = (isWarm) => (site) =>
  inNewTab(
    async (tab) => {
      const [{ page, cdp }, url] = [tab, `${site}index.html`];
      await begin(page, url);
      await page.keyboard.press((await circuit(page))[0]);
      if (isWarm) await page.waitForFunction(() => navigator.serviceWorker.controller);
      await page.locator("#ranks").waitFor({ state: "attached" });
      if (isWarm) await begin(page, url);
      else await cdp.send("Network.clearBrowserCache");
      await slowDown(tab);
      return begin(page, url);
    },
    { serviceWorkers: isWarm ? "allow" : "block" },
  );

/**
 * @param {Page} page
 * @param {number} [untilMs] of the page's clock, by which a download must have ended
 * @returns {Promise<number>} the gzipped bytes of the page and all that it has downloaded
 */
async function bytesLoaded(page, untilMs = Number.POSITIVE_INFINITY) {
  // Until two seconds have passed with no request.
  while (await page.waitForRequest("**", { timeout: 2000 }).catch(() => undefined));
  const urls = await page.evaluate(
    (untilMs) =>
      ["navigation", "resource"]
        .flatMap((type) => performance.getEntriesByType(type))
        .filter((entry) => entry.startTime + entry.duration <= untilMs)
        .map((entry) => entry.name),
    untilMs,
  );
  return urls.reduce((sum, url) => sum + (files.get(new URL(url).pathname)?.length ?? 0), 0);
}

/** @type {(address: string) => (site: string) => Promise<number>} */
const firstMoveBytes = (address) => (site) =>
  inNewTab(async (tab) => {
    await slowDown(tab);
    return bytesLoaded(tab.page, await begin(tab.page, `${site}index.html${address}`));
  });

/** @type {(language: string) => (site: string) => Promise<number>} A frame has its page to load too. */
const scrollPastBytes = (language) => (site) =>
  inNewTab(async ({ page }) => {
    const frame = `<iframe src="${site}index.html#layout=compact&lang=${language}" height="400" width="360">`;
    files.set("/post.html", gzipSync(`<!doctype html><link rel="icon" href="data:,">${frame}`));
    let bytes = 0;
    page.on("request", (request) => {
      bytes += files.get(new URL(request.url()).pathname)?.length ?? 0;
    });
    await page.goto("/post.html");
    await bytesLoaded(page);
    return bytes - (files.get("/post.html")?.length ?? 0);
  });

/**
 * @param {string} label
 * @param {(site: string) => Promise<number>} measure
 * @param {number} [most] times the release's time that it may take
 * @returns {Promise<void>}
 */
async function compareTimes(label, measure, most) {
  /** @type {number[][]} */
  const [nows, thens] = [[], []];
  // In turns, so that the machine's other load falls on both alike.
  while (nows.length < RUNS) {
    nows.push(await measure(NOW));
    thens.push(await measure(THEN));
  }
  const [now, then] = [nows, thens].map(middle);
  const baseline = `release ${inMs(then)}${most ? `; target ${most}×` : ""}`;
  const holds = most === undefined ? undefined : now <= most * then;
  report(label, `${inMs(now)}, ${(now / then).toFixed(2)}×`, baseline, holds);
}

/**
 * @param {string} label
 * @param {(site: string) => Promise<number>} measure
 * @param {number} most
 * @returns {Promise<void>}
 */
async function compareBytes(label, measure, most) {
  const [now, then] = [await measure(NOW), await measure(THEN)];
  report(label, kb(now), `release ${kb(then)}; target ${kb(most)}`, now <= most);
}

/** @returns {Promise<void>} */
export async function load() {
  serveReleased();
  for (const [visit, address] of Object.entries(VISITS)) {
    await compareBytes(`Bytes to the first move, from ${visit}`, firstMoveBytes(address), 50_000);
    await compareTimes(`Cold load to the first move, from ${visit}`, coldLoad(address), 0.5);
  }
  await compareTimes("Cold load until Hint works", coldHint, 1);
  await compareTimes("Cold load until a level works", coldLoad("?level=1-1"), 1);
  await compareTimes(
    "Cold load until a contest works",
    coldLoad(sampleLink("group-links.txt", 1)),
    1,
  );
  await compareTimes("A resumed game, with a warm cache", resumedLoad(true), 1.2);
  await compareTimes("A resumed game, with a cold cache", resumedLoad(false));
  for (const language of ["en", "zh"]) {
    await compareBytes(
      `Bytes to scroll past a compact embed, in ${language}`,
      scrollPastBytes(language),
      65_000,
    );
  }
}
