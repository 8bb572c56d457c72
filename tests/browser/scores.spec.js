import { expect, Game, test } from "./support/game.js";

test("the unfinished game and the settings survive a reload", async ({ game, page }) => {
  await game.open({ lang: "en", theme: "light" });
  await game.choose("Dark", /^Fringe$/);
  await game.start();
  await page.keyboard.press("p");
  await game.button("切换到中文").click();
  const [before, nickname] = [await game.state(), await game.part("nickname").textContent()];
  await game.reload();
  expect(await game.state()).toEqual(before);
  await expect(game.part("nickname")).toHaveText(nickname);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark only");
  await game.button("设置").click();
  await expect(page.getByRole("radio", { name: "分层", exact: true })).toBeChecked();
});

test("a family's results keep their names as text, sort, and can be deleted", async ({
  game,
  page,
}) => {
  await game.open({ board: "1 2/0 3" });
  for (const [name, moves] of [
    ["<b>Mum</b>", "DUL"],
    ["小明", "L"],
  ]) {
    await game.addPlayer(name);
    await game.press(moves);
  }
  await game.button("Moves").click();
  await expect(game.ranks.locator("bdi")).toHaveText(["小明", "<b>Mum</b>"]);

  await game.button("Scores").click();
  await game.button("Delete").click();
  await page.getByRole("button", { name: /^Delete .* by 小明$/ }).click();
  await game.reload();
  await expect(game.ranks.locator("bdi")).toHaveText(["<b>Mum</b>"]);
});

test("a double click or a held key deletes one result, and the focus stays in the list", async ({
  game,
  page,
}) => {
  await game.open({ board: "1 2/0 3" });
  await game.press("LRLRLRL", { L: "a", R: "r" });
  await game.button("Scores").click();
  await game.button("Delete").click();
  const crosses = game.ownResults.getByRole("button", { name: "Delete" });
  await crosses.first().dblclick();
  await expect(game.ownResults).toHaveCount(3);
  await crosses.first().focus();
  for (let repeats = 0; repeats < 3; repeats += 1) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(game.ownResults).toHaveCount(2);
  await crosses.last().press("Enter");
  await expect(page.getByRole("region", { name: "Details" })).toBeFocused();
});

test("an embed on the same site leaves the unfinished game alone", async ({ game }) => {
  await game.open();
  await game.start();
  const { board } = await game.state();
  await game.host("<huarong-puzzle></huarong-puzzle>");
  await game.chooseSize("3×3");
  await game.open();
  expect((await game.state()).board).toBe(board);
});

test("a nickname's length is counted as a reader counts it", async ({ game, page }) => {
  await game.open();
  await game.rename("👍🏽".repeat(16));
  await expect(game.part("nickname")).toHaveText("👍🏽".repeat(16));
  await game.rename("👍🏽".repeat(17));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("at most 16");
  await expect(page.getByRole("textbox")).toHaveValue("👍🏽".repeat(17));
});

test("statistics fill in from real games, DNFs included", async ({ game, page }) => {
  await game.open({ size: "2x2" });
  await game.showScores("Stats");
  await expect(page.getByText("Finish a game in this mode")).toBeVisible();
  for (let played = 0; played < 5; played += 1) {
    await (played === 2 ? game.start() : game.win());
    await page.keyboard.press("Space");
  }
  const times = (await game.events("solve")).map((result) => result.timeMs).sort((a, b) => a - b);
  const ao5 = (Math.floor((times[1] + times[2] + times[3]) / 3) / 1000).toFixed(3);
  await expect(page.getByRole("row", { name: /^Ao5 / }).getByRole("cell")).toHaveText([ao5, ao5]);
  await expect(page.getByRole("table", { name: "History" }).getByRole("row").nth(3)).toContainText(
    "DNF",
  );
  for (const chart of await page.locator("figure svg").all()) {
    expect(await chart.evaluate((svg) => svg.getBBox().height)).toBe(40);
  }
});

test("two tabs see each other's results, and keep their own games", async ({ game, context }) => {
  await game.open({ size: "3x2" });
  await game.start();
  const { board } = await game.state();
  const other = new Game(await context.newPage());
  await other.open();
  await other.button("New").click();
  await other.win();
  await expect(game.ranks).toHaveCount(1);
  await game.reload();
  expect((await game.state()).board).toBe(board);
});

test("a storage that takes nothing counts as blocked, not as full", async ({ game, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await game.open({ size: "2x2" });
  await game.win();
  await expect(game.part("message")).toContainText("Storage cannot be used");
  await expect(game.ranks).toHaveCount(1);
});

test("in a sandbox with no storage the game plays from memory, and says so", async ({ page }) => {
  await page.route("**/*", async (route) => {
    const response = await route.fetch();
    const sandbox = {
      "content-security-policy": "sandbox allow-scripts",
      "access-control-allow-origin": "*",
    };
    await route.fulfill({ response, headers: { ...response.headers(), ...sandbox } });
  });
  const game = new Game(page);
  await game.open({ size: "2x2" });
  await expect(game.part("message")).toContainText("Storage cannot be used");
  await game.rename("Guest");
  await game.win();
  await expect(game.ranks.locator("bdi")).toHaveText(["Guest"]);
});
