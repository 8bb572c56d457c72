// Photographs the game for the link preview and the manual. Run it with `make pictures`.

import { chromium } from "@playwright/test";
import { serve } from "../cli/server.js";
import { launchOptions } from "./browsers.js";

/** @import { Page } from "@playwright/test" */
/** @typedef {(page: Page) => Promise<unknown>} Step */
/** @typedef {{ width: number, height: number }} Size */

const MIDWAY = "1 2 3 4/5 10 6 8/9 0 7 12/13 14 11 15";
const PHONE = { width: 390, height: 664 };
const DESKTOP = { ...PHONE, width: 1200 };
const GAP = 12;

const server = await serve("dist", 0, "127.0.0.1");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const browser = await chromium.launch(launchOptions);

/**
 * @param {Size} viewport
 * @param {Record<string, string>} parameters of the page
 * @param {Step[]} steps
 * @returns {Promise<Buffer>} at two device pixels to one, where all text is crisp
 */
async function photograph(viewport, parameters, ...steps) {
  const page = await browser.newPage({
    viewport,
    deviceScaleFactor: 2,
    reducedMotion: "reduce",
    locale: "en",
  });
  await page.goto(`http://127.0.0.1:${port}/#${new URLSearchParams(parameters)}`);
  await page.locator("#ranks").waitFor({ state: "attached" });
  for (const step of steps) {
    await step(page);
    // A second press any sooner would be taken for a double tap.
    await page.waitForTimeout(900);
  }
  await page.waitForLoadState("networkidle");
  await page
    .locator(":focus")
    .last()
    .blur({ timeout: 100 })
    .catch(() => {});
  return page.screenshot().finally(() => page.close());
}

/** @type {(name: string | RegExp) => Step} */
const press = (name) => (page) => page.getByRole("button", { name, exact: true }).first().click();
/** @type {(...names: string[]) => Step[]} */
const keys = (...names) => names.map((name) => (page) => page.keyboard.press(name));
/** @type {(selector: string) => Step} */
const click = (selector) => (page) => page.locator(selector).first().click();
/** @type {(selector: string, text: string) => Step} */
const type = (selector, text) => (page) => page.locator(selector).fill(text);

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

/**
 * @param {string} name
 * @param {...[Size, Record<string, string>, ...Step[]]} screens of one height, side by side
 * @returns {Promise<void>}
 */
async function savePicture(name, ...screens) {
  const shots = [];
  for (const screen of screens) shots.push(await photograph(...screen));
  const width = screens.reduce((sum, [size]) => sum + size.width + GAP, -GAP);
  await saveRow(`docs/pictures/${name}.png`, shots, { ...screens[0][0], width });
}

const firstWin = keys("ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft", "ArrowLeft");
const chooser = click("#mode-button");
await savePicture(
  "screenshot",
  [PHONE, { lang: "zh" }],
  [PHONE, {}, ...firstWin],
  [DESKTOP, night],
);
await savePicture("playing", [PHONE, {}], [PHONE, {}, chooser], [PHONE, {}, ...firstWin]);

const woodenTiles = [1, 4, 2, 0, 7, 5, 3, 8].map((cell) =>
  click(`#wooden-dialog [name=wooden-cell][value="${cell}"]`),
);
await savePicture(
  "learning",
  [PHONE, {}, press("Trail")],
  [PHONE, { level: "3-3" }],
  [
    PHONE,
    {},
    chooser,
    press("My wooden puzzle"),
    click("[name=wooden-size][value='3x3']"),
    ...woodenTiles,
    press("Show the steps"),
  ],
);

const wandering = { board: "1 6 7 4/9 0 3 8/2 5 10 11/13 14 15 12" };
const moves = [..."URDLLDRUULDUDDRULULU"];
const arrows = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const play = keys(...moves.map((move) => Reflect.get(arrows, move)));
await savePicture("review", [
  DESKTOP,
  wandering,
  ...play,
  press("Review"),
  press("Next lost move"),
]);

const speed = [press("Settings"), click("[name=speed]"), ...keys("Escape")];
await savePicture("speed-solving", [DESKTOP, { size: "4x4", deal: "shuffle" }, ...speed]);

/** The link of the last card or poster. */
let link = "";
/** @type {Step} */
const keepLink = async (page) => {
  link = `${await page.locator("[data-offered-url]").getAttribute("data-offered-url")}`;
};
/** @type {Step} */
const openLink = (page) => page.goto(link);
const share = [click("[value=share-dialog]:visible"), press("Use this name"), keepLink];
await savePicture(
  "sharing",
  [PHONE, {}, ...firstWin, ...share],
  [PHONE, {}, openLink],
  [PHONE, {}, press("Daily")],
);

const form = [chooser, press("Hold a contest"), type("#typed-title", "Class 3")];
await savePicture(
  "groups",
  [PHONE, {}, ...form],
  [PHONE, {}, ...form, press("Create"), keepLink],
  [PHONE, {}, openLink],
);

const POST = `<body style="font:18px/1.5 Georgia,serif;margin:16px"><h2>A puzzle for Sunday</h2>
  <p>Can you put these in order?</p><script type="module" src="huarong.js"></script>
  <huarong-puzzle layout="compact" size="3x3" image="pond"></huarong-puzzle>`;
/** @type {Step} */
const openPost = async (page) => {
  await page.route("**/post", (route) => route.fulfill({ contentType: "text/html", body: POST }));
  await page.goto(new URL("post", page.url()).href);
};
const embedDialog = [click("#share"), click("#share-dialog summary"), press("Embed")];
await savePicture("embedding", [PHONE, {}, openPost], [DESKTOP, { size: "3x3" }, ...embedDialog]);

await browser.close();
server.close();
