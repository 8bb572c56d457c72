import { PNG } from "pngjs";
import { launchOptions } from "../../scripts/browsers.js";
import { expect, Game, test } from "./support/game.js";
import { releaseUnless } from "./support/tags.js";

/** How many of the canvas's painted pixels are the same on the screen, and how many differ. */
async function compareWithScreen(game, ratio) {
  const canvas = game.element.locator("#canvas");
  const url = await canvas.evaluate((element) => element.toDataURL());
  const drawn = PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
  const screen = PNG.sync.read(await game.page.screenshot());
  const { x, y } = await canvas.boundingBox();
  const [left, top] = [x, y].map((px) => Math.round(px * ratio));

  const counts = { same: 0, different: 0 };
  for (let at = 0; at < drawn.data.length; at += 4) {
    if (drawn.data[at + 3] === 0) continue;
    const [column, row] = [(at / 4) % drawn.width, Math.floor(at / 4 / drawn.width)];
    const shown = screen.data.readUInt32BE(((top + row) * screen.width + left + column) * 4);
    counts[shown === drawn.data.readUInt32BE(at) ? "same" : "different"] += 1;
  }
  return counts;
}

async function expectPixelForPixel(game, ratio) {
  for (const size of ["3x3", "7x5", "20x20"]) {
    await game.open({ size });
    await game.board.blur();
    expect(await game.page.evaluate(() => devicePixelRatio)).toBe(ratio);
    // The canvas, the screen and the box are read one after another, so they agree only at rest.
    // On a busy machine each try takes seconds, as it decodes two large pictures.
    await expect(async () => {
      const { same, different } = await compareWithScreen(game, ratio);
      expect(different, size).toBe(0);
      expect(same).toBeGreaterThan(50_000);
    }).toPass({ timeout: 60_000 });
  }
}

// Chromium snaps boxes to CSS pixels under an emulated ratio, and to device pixels under a real one.
for (const ratio of [1, 1.25, 1.5, 2, 2.625, 3]) {
  const details = releaseUnless(ratio === 1 || ratio === 2.625);
  test.describe(`the canvas is shown pixel for pixel at a ratio of ${ratio}`, details, () => {
    test.use({ deviceScaleFactor: ratio, viewport: { width: 393, height: 852 } });

    test("emulated", ({ game }) => expectPixelForPixel(game, ratio));

    test("real", async ({ playwright, baseURL }) => {
      const args = [
        ...launchOptions.args,
        `--force-device-scale-factor=${ratio}`,
        "--window-size=533,901",
      ];
      const browser = await playwright.chromium.launch({ ...launchOptions, args });
      const page = await browser.newPage({ baseURL, viewport: null, deviceScaleFactor: undefined });
      await expectPixelForPixel(new Game(page), ratio).finally(() => browser.close());
    });
  });
}
