import { launchOptions } from "../../scripts/browsers.js";
import { frames } from "./support/frames.js";
import { expect, test } from "./support/game.js";

// Headless browsers hide their scrollbars, but on a desktop one takes room from the game's box.
test.use({
  launchOptions: { ...launchOptions, ignoreDefaultArgs: ["--hide-scrollbars"] },
  viewport: { width: 825, height: 500 },
});

test("a scrollbar that only the wide layout needs does not change the layout", async ({
  game,
  page,
}) => {
  await game.open();
  const box = page.locator("#game");
  await game.element.evaluate((element) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("[data-shape=wide] .layout { min-height: 600px }");
    element.shadowRoot.adoptedStyleSheets = [...element.shadowRoot.adoptedStyleSheets, sheet];
  });
  await game.button("New").click();
  await frames(page, 2);
  expect(await box.evaluate((element) => element.clientWidth)).toBeLessThan(820);
  await expect(box).toHaveAttribute("data-shape", "wide");
  await game.start();
  expect((await game.state()).moves).toBe(1);
});
