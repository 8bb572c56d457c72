import { expect, NEARLY, test } from "./support/game.js";

test.use({ viewport: { width: 320, height: 568 } });

const NAMES = {
  markup: "<img src=x>{0}",
  emoji: "👨‍👩‍👧".repeat(12),
  "right to left": "مرحبا שלום 12",
  "stacked accents": `a${"\u0301\u0316".repeat(30)}ส${"\u0e47".repeat(30)}`,
  "the widest letters": "﷽".repeat(16),
};

for (const [kind, name] of Object.entries(NAMES)) {
  test(`a nickname of ${kind} stays text, and moves nothing`, async ({ game, page }) => {
    await game.open({ board: NEARLY });
    await page.evaluate(() => document.fonts.ready);
    const place = await game.board.boundingBox();
    const expectNoOverflow = async () =>
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

    await game.part("nickname").click();
    await page.getByRole("textbox").fill(`\u202e${name}\u0007`);
    await page.keyboard.press("Enter");
    expect(await game.board.boundingBox()).toEqual(place);
    await game.press("UL");
    await game.button("Scores").click();
    expect(await game.ranks.locator("bdi").textContent()).toBe(name);
    expect((await game.ranks.boundingBox()).height).toBeLessThan(120);
    await expectNoOverflow();

    const [{ link }] = await game.events("solve");
    await page.goto(link);
    await expect(game.element.locator("#rival-name")).toHaveText(name);
    expect((await game.element.locator("#rival").boundingBox()).height).toBeLessThan(70);
    await game.press("UL");
    await game.button("Their replay").click();
    await expect(game.element.locator("#mode")).toHaveText(name);
    await expectNoOverflow();
  });
}

test("what is typed while the nickname's dialog is loading moves no tile", async ({
  game,
  page,
}) => {
  await page.route("**/late/**", () => {});
  await game.begin({ board: NEARLY });
  await game.part("nickname").click();
  await page.keyboard.type("wasd r");
  expect(await game.state()).toMatchObject({ board: NEARLY, status: "ready" });
});
