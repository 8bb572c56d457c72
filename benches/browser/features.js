// Each feature on the game's own page and in an embed, from the press until it shows.

import { gzipSync } from "node:zlib";
import { randomGame } from "../games.js";
import { timeRow } from "../table.js";
import { hammer, pasting, press, pressing, untilShown } from "./hands.js";
import { begin, files, newTab, open } from "./harness.js";
import { backupOf, seal, storedResults } from "./samples.js";

/** @import { Page } from "@playwright/test" */
/** @typedef {(attributes?: Record<string, string>) => string} Address of a game with these attributes */

/** 13×13 has about ten times the cells of 4×4. */
const SIZES = ["4x4", "13x13"];
const RESULTS = [300, 3000];
const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

/**
 * @param {string} elements
 * @returns {string} the address of a blog's post that has them
 */
function post(elements) {
  const html = `<!doctype html><script type="module" src="/huarong.js"></script>${elements}`;
  files.set("/post.html", gzipSync(html));
  return "/post.html";
}

/** @type {Record<string, Address>} */
const WAYS = {
  page: (attributes) => `/index.html#${new URLSearchParams({ size: "4x4", ...attributes })}`,
  embed: (attributes) => {
    const written = Object.entries(attributes ?? {}).map(([name, value]) => `${name}="${value}"`);
    return post(`<huarong-puzzle ${written.join(" ")}></huarong-puzzle>`);
  },
};

/**
 * @param {string} url
 * @param {(page: Page) => Promise<number>} measure
 * @returns {Promise<number>} what that gives in a new browser, once the app has come
 */
async function inGame(url, measure) {
  const { page } = await newTab();
  await open(page, url);
  return measure(page).finally(() => page.close());
}

/** @type {(page: Page, work: () => Promise<unknown>) => Promise<number>} */
async function elapsed(page, work) {
  const started = await page.evaluate(() => performance.now());
  await work();
  return (await page.evaluate(() => performance.now())) - started;
}

/**
 * @param {Page} page
 * @param {number} count
 * @returns {Promise<number>} how long importing that many results took. The backup dialog is left open.
 */
async function importResults(page, count) {
  const buffer = Buffer.from(backupOf(storedResults(count)));
  await press(page, "Settings", "Backup");
  return elapsed(page, async () => {
    const file = { name: "backup.json", mimeType: "application/json", buffer };
    await page.getByLabel("Import a backup").setInputFiles(file);
    await page.getByText(`${count} added.`, { exact: true }).waitFor();
  });
}

/**
 * @param {number} count
 * @returns {string} a chat in which that many friends have sent a challenge, in the format of version 1
 */
function chatOf(count) {
  const message = (/** @type {unknown} */ _, /** @type {number} */ friend) => {
    const [tiles, name] = [[9, 1, 2, 3, 4, 0, 6, 7, 5, 8], Buffer.from(`Friend ${friend}`)];
    const link = seal([3, 3, 0, ...tiles, 1, name.length, ...name, 0, 100, 2, 0, 2]);
    return `${name}: I did it! https://example.org/#huarong=1${link}Z`;
  };
  return Array.from({ length: count }, message).join("\n");
}

/**
 * @param {Page} page
 * @param {number} width
 * @returns {Promise<number>} from choosing a photo that wide until it is on the board
 */
async function photoMs(page, width) {
  const url = await page.evaluate((width) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height: width * 0.75 });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    for (let spot = 0; spot < 4000; spot += 1) {
      pen.fillStyle = `hsl(${spot} 60% 50%)`;
      pen.fillRect((spot * 619) % width, (spot * 331) % canvas.height, width / 30, width / 30);
    }
    return canvas.toDataURL("image/jpeg");
  }, width);
  const buffer = Buffer.from(url.split(",")[1], "base64");
  await page.locator("#mode-button").click();
  await press(page, "Photo");
  return elapsed(page, async () => {
    await page
      .locator("#photo-file")
      .setInputFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer });
    await press(page, "Use this photo");
    await page.locator("#whole-picture[src]").waitFor({ state: "attached" });
  });
}

/**
 * @param {string} way
 * @param {Address} address
 * @returns {Promise<void>}
 */
async function timePlay(way, address) {
  /** @type {(work: string, measure: (page: Page) => Promise<number>) => Promise<void>} */
  const bySize = (work, measure) =>
    timeRow(way, `${work}, 4×4 and 13×13`, SIZES, (size) => inGame(address({ size }), measure));
  await bySize("New game", (page) => untilShown(page, pressing("#new"), "#board"));
  await bySize("First hint", (page) =>
    untilShown(page, pressing("#hint"), "[data-guide=hint]:not([data-thinking])"),
  );
  await bySize("Coach", (page) => untilShown(page, pressing("#coach-this"), "[data-guide=coach]"));
  await timeRow(way, "Review, 200 and 2,000 moves", [200, 2000], (count) => {
    const { board, moves } = randomGame(4, count, { seed: 2 });
    const done = "[data-guide=review]:not([data-thinking])";
    return inGame(address(), (page) => untilShown(page, pasting(`${board}\n${moves}`), done));
  });
  await timeRow(way, "A win's share card, 100 and 1,000 moves", [100, 1000], (count) => {
    const { board, moves } = randomGame(5, count);
    return inGame(address({ board }), async (page) => {
      await hammer(
        page,
        [...moves].map((letter) => Reflect.get(KEYS, letter)),
        1,
      );
      await page.locator("[value=share-dialog]:visible").first().click();
      return untilShown(page, pressing("#naming-dialog [name=confirm]"), "img[slot=huarong-card]");
    });
  });
  await timeRow(way, "Paste a chat, 20 and 200 links", [20, 200], (count) =>
    inGame(address(), async (page) => {
      const ms = await untilShown(page, pasting(chatOf(count)), "#board");
      await page.getByText(`Added ${count} new links.`).first().waitFor();
      return ms;
    }),
  );
  await timeRow(way, "Use a photo, 1.2 and 12 megapixels", [1265, 4000], (width) =>
    inGame(address(), (page) => photoMs(page, width)),
  );
}

/**
 * @param {string} way
 * @param {Address} address
 * @returns {Promise<void>}
 */
async function timeRecords(way, address) {
  /** @type {(work: string, measure: (page: Page, importMs: number) => Promise<number>) => Promise<void>} */
  const byResults = (work, measure) =>
    timeRow(way, `${work}, 300 and 3,000 results`, RESULTS, (count) =>
      inGame(address(), async (page) => measure(page, await importResults(page, count))),
    );
  await byResults("Import a backup", async (_, importMs) => importMs);
  for (const button of ["Save a backup", "Results as CSV"]) {
    await byResults(button, (page) =>
      elapsed(page, () => Promise.all([page.waitForEvent("download"), press(page, button)])),
    );
  }
  await byResults("Open Trail, Daily, Ranking and Stats", async (page) => {
    for (const _ of ["backup", "settings"]) await page.keyboard.press("Escape");
    let ms = 0;
    for (const tab of ["trail", "daily", "ranking", "stats"]) {
      ms += await untilShown(page, pressing(`button[value=${tab}]`), `[data-tab=${tab}]`);
    }
    return ms;
  });
}

/** @returns {Promise<void>} */
export async function features() {
  /** @type {(url: string) => Promise<number>} */
  const loadMs = async (url) => {
    const { page } = await newTab();
    return begin(page, url).finally(() => page.close());
  };
  const compact = '<huarong-puzzle layout="compact"></huarong-puzzle>';
  await timeRow("page", "Load, 4×4 and 13×13", SIZES, (size) => loadMs(WAYS.page({ size })));
  await timeRow("embed", "Load a post, 1 and 10 games", [1, 10], (count) =>
    loadMs(post(compact.repeat(count))),
  );
  for (const [way, address] of Object.entries(WAYS)) {
    await timePlay(way, address);
    await timeRecords(way, address);
  }
}
