import { expect, test } from "./support/game.js";
import { releaseUnless } from "./support/tags.js";

test.use({ hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

const cell = (page, index) => page.locator("[name=wooden-cell]").nth(index);

/** What is too small for a finger, or needs a scroll. */
function faultsIn(dialog) {
  const isAwkward = (button) => {
    const { width, height, top, bottom } = button.getBoundingClientRect();
    return width > 0 && (Math.min(width, height) < 44 || top < 0 || bottom > innerHeight);
  };
  const buttons = [...dialog.querySelectorAll("button")].filter(isAwkward);
  const scrolls = dialog.scrollHeight > dialog.clientHeight ? ["it scrolls"] : [];
  return [...buttons.map((it) => it.ariaLabel ?? it.textContent), ...scrolls];
}

for (const [width, height, lang] of [
  [320, 548, "en"],
  [320, 548, "zh"],
  [390, 664, "en"],
  [480, 400, "en"],
  [844, 390, "zh"],
]) {
  test(
    `a board is tapped in, mended and followed at ${width}×${height} in ${lang}`,
    releaseUnless(width === 320 && lang === "en"),
    async ({ game, page }) => {
      await page.setViewportSize({ width, height });
      await game.open({ lang });
      await page.locator("#mode-button").tap();
      await page.locator("[value=wooden-dialog]").tap();
      await page.evaluate(() => document.fonts.ready);
      const [dialog, main] = [page.getByRole("dialog"), page.locator("#wooden-main")];
      const places = () => Promise.all([cell(page, 15), main].map((it) => it.boundingBox()));
      const before = await places();
      async function expectAllInPlace() {
        expect(await dialog.evaluate(faultsIn)).toEqual([]);
        expect(await places()).toEqual(before);
      }

      // 4 and 8 have gone round, and 14 and 15 are swapped.
      for (const index of [0, 1, 2, 7, 4, 5, 3, 6, 8, 9, 10, 11, 12, 14, 13])
        await cell(page, index).tap();
      await expect(dialog.locator("[aria-current]")).toHaveText(["15", "14"]);
      await expectAllInPlace();
      await main.tap();
      await expectAllInPlace();
      await main.press("Enter");
      await expect(main).toHaveAttribute("value", "next");
      await main.tap();
      await expectAllInPlace();

      await page.keyboard.press("ArrowLeft");
      await expect(page.locator("#wooden-other")).toBeDisabled();
      await main.dblclick();
      await expect(page.locator("#wooden-detail")).toContainText(/(Step|第) 2\b/);

      const step = await page.locator("#wooden-speech").textContent();
      await game.reload();
      await expect(page.locator("#wooden-speech")).toHaveText(step);
      await page.locator("[name=wooden-way][value=shortest]").tap();
      while ((await main.getAttribute("value")) === "next") await main.tap();
      await expect(dialog.locator(".home:not(:empty)")).toHaveCount(15);
      await page.goBack();
      await expect(dialog).toBeHidden();
    },
  );
}
