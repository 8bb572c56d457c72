// Draws the app icons and the link preview into www/site. Run it with `make pictures`.

import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { serve } from "../cli/server.js";
import { launchOptions } from "./browsers.js";

const PREVIEW_BOARD = "1 2 3 4/5 10 6 8/9 0 7 12/13 14 11 15";

const server = await serve("dist", 0, "127.0.0.1");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ locale: "en-US" });

const icon = await readFile("www/icon.svg", "utf8");
for (const side of [192, 512]) {
  // The margin is what a launcher may cut off.
  const inner = Math.floor((side * 0.6) / 16) * 16;
  await page.setViewportSize({ width: side, height: side });
  await page.setContent(
    `<body style="margin:${(side - inner) / 2}px;background:#c43"><div style="display:grid">${icon}`,
  );
  await page.screenshot({ path: `www/site/icon-${side}.png` });
}

await page.setViewportSize({ width: 1200, height: 630 });
await page.goto(`http://127.0.0.1:${port}/#${new URLSearchParams({ board: PREVIEW_BOARD })}`);
await page.getByRole("grid").waitFor();
await page.evaluate(() => document.fonts.ready);
await page.screenshot({ path: "www/site/preview.png" });

await browser.close();
server.close();
