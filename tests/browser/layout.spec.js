import { findFaults } from "./support/faults.js";
import { frames } from "./support/frames.js";
import { expect, test } from "./support/game.js";
import { releaseUnless } from "./support/tags.js";

const range = (first, last, step) =>
  Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, index) => first + index * step);
const WIDTHS = [...range(320, 440, 24), ...range(470, 1100, 45), 1440, 1920];
const UPRIGHT_HEIGHTS = [548, 600, 664, 800, 1080];
const SIDEWAYS_HEIGHTS = [320, 390, 499, 500];
/** A square phone, or half of a split screen. */
const SQUAT_HEIGHTS = [400, 450, 499];
const SIZES = WIDTHS.flatMap((width) =>
  [
    ...UPRIGHT_HEIGHTS,
    ...(width >= 600 ? SIDEWAYS_HEIGHTS : width >= 360 ? SQUAT_HEIGHTS : []),
  ].map((height) => ({
    width,
    height,
  })),
);
/** Phones both ways up, a tablet and two desktops. */
const COMMON_NAMES =
  "470×400 320×548 368×600 392×664 650×320 830×390 785×1080 1100×600 1440×800".split(" ");
const COMMON = SIZES.filter(({ width, height }) => COMMON_NAMES.includes(`${width}×${height}`));
const OTHERS = SIZES.filter((size) => !COMMON.includes(size));

/** Android's large text scales fonts and leaves boxes alone. */
function enlargeText(element) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`.layout { ${["small", "medium", "large"].map((size) => `--${size}: calc(var(--base-${size}) * 1.3);`).join("")}
      --small-font: var(--small) / 1.2 var(--pixel-font); --medium-font: var(--medium) / 1.15 var(--pixel-font); font: var(--small-font) }
    #game { ${["small", "medium", "large"].map((size) => `--base-${size}: var(--${size});`).join("")} }`);
  element.shadowRoot.adoptedStyleSheets = [...element.shadowRoot.adoptedStyleSheets, sheet];
}

/**
 * The game goes by its box alone, so this stands for a window of that size. It is left unpainted,
 * which is most of the work. The game refits after the first frame's callbacks.
 */
async function resizeBox(element, { width, height }) {
  element.style.cssText = `width: ${width}px; height: ${height}px; opacity: 0`;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}

for (const lang of ["en", "zh"]) {
  for (const [deviceScaleFactor, hasLargeText] of [
    [1, false],
    [2, false],
    [2, true],
  ]) {
    test.describe(() => {
      test.use({
        viewport: { width: 1920, height: 1080 },
        deviceScaleFactor,
        reducedMotion: "reduce",
      });

      for (const [name, boxes] of Object.entries({ common: COMMON, "all other": OTHERS })) {
        const title = `Play fits ${name} boxes in ${lang} at ratio ${deviceScaleFactor}${hasLargeText ? " with 130% text" : ""}`;
        test(title, releaseUnless(boxes === COMMON), async ({ game, page }) => {
          test.slow(boxes === OTHERS);
          await game.open({ lang, size: "2x2", image: "river" });
          await expect(page.locator("#peek")).toBeVisible();
          await page.evaluate(() => document.fonts.ready);
          if (hasLargeText) await game.element.evaluate(enlargeText);
          const sizes = boxes.filter(
            ({ width, height }) => !hasLargeText || (width >= 360 && height >= 600),
          );
          const element = await game.element.elementHandle();
          const faults = [];
          for (const stage of ["before a move", "after a win"]) {
            for (const size of sizes) {
              await element.evaluate(resizeBox, size);
              const found = await element.evaluate(findFaults, !hasLargeText);
              faults.push(
                ...found.map((fault) => `${size.width}×${size.height} ${stage}: ${fault}`),
              );
            }
            if (stage === "after a win") break;
            await game.win();
            await game.element.locator("#next-step").click({ trial: true });
          }
          expect(faults).toEqual([]);
        });
      }
    });
  }
}

test.describe(() => {
  test.use({ deviceScaleFactor: 2 });

  for (const [width, height, side] of [
    [320, 548, 220],
    [390, 664, 340],
    [480, 400, 4 * 44],
    [390, 400, 4 * 44],
    [844, 390, 350],
    [1440, 900, 630],
  ]) {
    test(`at ${width}×${height} the board is large, and a hint or a pause does not move it`, async ({
      game,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await game.open();
      await page.evaluate(() => document.fonts.ready);
      await frames(page, 2);
      const box = await game.board.boundingBox();
      expect(box.width).toBeGreaterThanOrEqual(side);
      await game.button("Hint").click();
      await expect(page.locator("#guide-words")).toContainText("Slide");
      expect(await game.board.boundingBox()).toEqual(box);
      await game.start();
      await page.keyboard.press("p");
      expect(await game.board.boundingBox()).toEqual(box);
    });
  }
});
