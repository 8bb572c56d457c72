import { expect, NEARLY, test } from "./support/game.js";

test("a second player is added, switched from, merged and removed", async ({ game, page }) => {
  await game.open({ board: NEARLY });
  await game.rename("Mum");
  await game.press("UL");
  await game.addPlayer("小明");
  await expect(page.getByText("Best --")).toBeVisible();
  await game.press("LRUL");
  await expect(game.ranks.locator("bdi")).toHaveText(["Mum", "小明"]);

  await game.part("nickname").click();
  await page.getByRole("button", { name: "Mum 1 result" }).click();
  await game.reload();
  await expect(game.part("nickname")).toHaveText("Mum");

  await game.part("nickname").click();
  await game.button("Edit 小明").click();
  await game.button("Same person as Mum").click();
  await game.button("Merge").click();
  await expect(game.ranks.locator("bdi")).toHaveText(["Mum", "Mum"]);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();

  await game.button("Edit 小明").click();
  await game.button("Remove this player").click();
  await game.button("Remove").click();
  await game.reload();
  await expect(game.ranks.locator("bdi")).toHaveText(["Mum"]);
});

test("the die's name can be taken back", async ({ game }) => {
  await game.open();
  await game.rename("Mum");
  await game.button("Another nickname").dblclick();
  await expect(game.part("message")).toHaveText("You were Mum.");
  await game.button("Use that name").click();
  await expect(game.part("nickname")).toHaveText("Mum");
  await expect(game.part("message")).toBeHidden();
});
