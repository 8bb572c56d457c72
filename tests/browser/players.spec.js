import { fingers } from "./support/fingers.js";
import { expect, NEARLY, PHONE, test } from "./support/game.js";
import { plant } from "./support/storage.js";

test("a second player is added, switched from, merged and removed", async ({ game, page }) => {
  await game.open({ board: NEARLY });
  await game.rename("Mum");
  await game.press("UL");
  await game.addPlayer("小明");
  await expect(page.getByText("Your best:")).toBeHidden();
  const [{ timeMs }] = await game.events("solve");
  await game.press("LRU");
  await expect.poll(async () => (await game.state()).elapsedMs).toBeGreaterThan(timeMs);
  await game.press("L");
  await expect(game.ranks.locator("bdi")).toHaveText(["Mum", "小明"]);

  await game.part("nickname").click();
  await page.getByRole("button", { name: "Mum 1 result" }).click();
  await game.reload();
  await expect(game.part("nickname")).toHaveText("Mum");

  await game.part("nickname").click();
  await game.button("Edit 小明").click();
  await game.button("Same person as Mum").click();
  await game.button("Merge").click();
  await expect(game.ranks.locator("bdi")).toHaveText(["Mum"]);
  await expect(game.ownResults).toHaveCount(2);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();

  await game.button("Edit 小明").click();
  await game.button("Remove this player").click();
  await game.button("Remove").click();
  await game.reload();
  await expect(game.ranks.locator("bdi")).toHaveText(["Mum"]);
});

test("a made-up name can be taken back", async ({ game }) => {
  await game.open();
  await game.rename("Mum");
  await game.part("nickname").click();
  await game.button("Another nickname").click();
  await expect(game.part("message")).toHaveText("You were Mum.");
  await game.button("Use that name").click();
  await expect(game.part("nickname")).toHaveText("Mum");
  await expect(game.part("message")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function tapTwice(page, locator) {
    const { x, y, width, height } = await locator.boundingBox();
    const [touch, point] = [await fingers(page), { x: x + width / 2, y: y + height / 2 }];
    // Stamped, so that a slow machine cannot stretch them into two single taps.
    const start = Date.now() / 1000;
    for (const offset of [0, 0.15]) await touch.tap(point, start + offset);
  }

  test("the second half of a double tap does nothing", async ({ game, page }) => {
    await game.open({ board: NEARLY });
    await game.rename("Mum");
    await game.addPlayer("Bo");
    await tapTwice(page, game.part("nickname"));
    const mum = page.getByRole("button", { name: "Mum 0 results" });
    await expect(mum).toBeVisible();
    await tapTwice(page, mum);
    await expect(game.part("nickname")).toHaveText("Mum");
    expect(await game.state()).toMatchObject({ board: NEARLY, moves: 0 });
  });

  test("a race says who is playing, and the phone can be passed on", async ({ game, page }) => {
    await game.open({ board: NEARLY });
    await game.rename("Mum");
    await game.press("UL");
    const [{ link }] = await game.events("solve");
    await plant(page, {});
    await page.goto(link);
    await game.ready();
    await game.part("nickname").tap();
    await game.button("Add a player").click();
    await page.keyboard.insertText("Bo");
    await page.keyboard.press("Enter");
    await expect(game.part("nickname")).toHaveText("Bo");
    await expect(page.getByText("Sort the numbers to beat")).toBeVisible();
  });
});
