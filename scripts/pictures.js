// Photographs the game for the link preview and the README. Run it with `make pictures`.

import { chromium } from "@playwright/test";
import { serve } from "../cli/server.js";
import { launchOptions } from "./browsers.js";

/** @typedef {{ width: number, height: number }} Size */

const MIDWAY = "1 2 3 4/5 10 6 8/9 0 7 12/13 14 11 15";
const PHONE = { width: 390, height: 664 };

const server = await serve("dist", 0, "127.0.0.1");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const browser = await chromium.launch(launchOptions);

/**
 * @param {Size} viewport
 * @param {Record<string, string>} parameters of the page
 * @param {string[]} [keys] to press
 * @returns {Promise<Buffer>} at two device pixels to one, where all text is crisp
 */
async function photograph(viewport, parameters, keys = []) {
  const page = await browser.newPage({ viewport, deviceScaleFactor: 2, reducedMotion: "reduce" });
  await page.goto(`http://127.0.0.1:${port}/#${new URLSearchParams(parameters)}`);
  await page.getByRole("grid").waitFor();
  for (const key of keys) await page.keyboard.press(key, { delay: 900 });
  await page.waitForLoadState("networkidle");
  await page.locator("#board").blur();
  return page.screenshot();
}

/**
 * @param {string} path
 * @param {Buffer[]} shots of one height
 * @param {Size} size of the whole, in the shots' CSS pixels
 * @returns {Promise<void>}
 */
async function saveRow(path, shots, size) {
  const page = await browser.newPage({ viewport: size, deviceScaleFactor: 2 });
  const images = shots.map(
    (shot) => `<img src="data:image/png;base64,${shot.toString("base64")}">`,
  );
  await page.setContent(
    `<body style="display:flex;justify-content:space-between;height:100vh;margin:0">${images.join("")}`,
  );
  await page.screenshot({ path, omitBackground: true });
}

const night = { board: MIDWAY, image: "river", theme: "dark", lang: "en" };
const preview = { width: 1200, height: 630 };
await saveRow("www/site/preview.png", [await photograph(preview, night)], preview);

const firstWin = ["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft", "ArrowLeft"];
await saveRow(
  "docs/screenshot.png",
  [
    await photograph(PHONE, { lang: "zh" }),
    await photograph(PHONE, { lang: "en" }, firstWin),
    await photograph({ ...PHONE, width: 1200 }, night),
  ],
  { ...PHONE, width: 2 * (PHONE.width + 12) + 1200 },
);

await browser.close();
server.close();
