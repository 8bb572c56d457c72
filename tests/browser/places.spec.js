import { fingers } from "./support/fingers.js";
import { expect, NEARLY, PHONE, test } from "./support/game.js";

test.use(PHONE);

const depth = (page) => page.evaluate(() => history.state?.depth ?? 0);

test("Back closes a dialog, then returns to Play, and only then leaves", async ({ game, page }) => {
  await page.goto("/late/example.html");
  await game.open({ board: NEARLY });
  await game.press("U");
  await game.button("Scores").tap();
  await expect(game.board).toBeHidden();
  await game.button("Settings").tap();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await game.state()).status).toBe("paused");
  await page.goBack();
  await expect(game.board).toBeVisible();
  expect(await game.state()).toMatchObject({ status: "playing", moves: 1 });
  await page.goBack();
  await expect(page).toHaveURL(/example/);
});

test("what is closed by hand or by a reload leaves nothing to go back through", async ({
  game,
  page,
}) => {
  await page.goto("/late/example.html");
  await page.goto("/#size=3x3");
  await game.chooseSize("5×5");
  await expect.poll(() => depth(page)).toBe(0);
  await expect(page).toHaveURL(/\/$/);
  await game.button("Daily").tap();
  await expect.poll(() => depth(page)).toBe(1);
  await game.reload();
  await expect.poll(() => depth(page)).toBe(0);
  await expect(game.mode).toContainText("5×5");
  await page.goBack();
  await expect(page).toHaveURL(/example/);
});

test("an embed leaves its host's history alone, and keeps the leaderboard part", async ({
  game,
  page,
}) => {
  await game.host('<huarong-puzzle style="display:block;width:390px"></huarong-puzzle>');
  await expect(game.part("leaderboard")).toBeAttached();
  const length = await page.evaluate(() => history.length);
  await game.button("Scores").tap();
  await expect(game.board).toBeHidden();
  expect(await page.evaluate(() => [history.length, history.state])).toEqual([length, null]);
});

test("the second half of a double tap does not press the same button of the dialog underneath", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 548 });
  await game.open({ board: NEARLY });
  await game.mode.tap();
  await game.button("Photo").click();
  await page.locator("#photo-file").setInputFiles("www/site/icon-512.png");
  await expect(game.button("Use this photo")).toBeVisible();
  const touch = await fingers(page);
  const { x, y } = await game.button("Use this photo").boundingBox();
  const seconds = Date.now() / 1000;
  for (const delay of [0, 0.13]) await touch.tap({ x: x + 20, y: y + 30 }, seconds + delay);
  await expect(game.button("Mine")).toHaveAttribute("aria-pressed", "true");
  await expect(game.button("Start")).toBeVisible();
});

test.describe("a large board", () => {
  const widthOf = async (game) => (await game.board.boundingBox()).width;

  test("is zoomed by a pinch and panned by a finger, and neither makes a move", async ({
    game,
    page,
  }) => {
    await game.open({ size: "20x20" });
    await expect(game.button("Zoom in on the board")).toBeVisible();
    const [touch, width, gap] = [
      await fingers(page),
      await widthOf(game),
      await game.centreOf("Gap"),
    ];
    const { y } = gap;
    await touch.down({ x: 170, y });
    await touch.down({ x: 170, y }, { x: 220, y });
    for (const spread of [10, 25, 40])
      await touch.move({ x: 170 - spread, y }, { x: 220 + spread, y });
    await touch.up();
    await expect.poll(() => widthOf(game)).toBeGreaterThan(2.3 * width);

    const { x: left } = await game.board.boundingBox();
    const row = y + (y > 300 ? -60 : 60);
    await touch.down({ x: 150, y: row });
    for (const x of [180, 210]) await touch.move({ x, y: row });
    await touch.up();
    await expect.poll(async () => Math.round((await game.board.boundingBox()).x - left)).toBe(60);
    expect((await game.state()).moves).toBe(0);
  });

  test("zooms to its blank by a button, where a tap moves the tile under it", async ({
    game,
    page,
  }) => {
    await game.open({ size: "20x20" });
    await game.button("Zoom in on the board").tap();
    await expect.poll(() => widthOf(game)).toBeGreaterThan(20 * 40);
    const gap = await game.centreOf("Gap");
    const step = ((await widthOf(game)) / 20) * (gap.x > 195 ? -1 : 1);
    await page.touchscreen.tap(gap.x + step, gap.y);
    await expect.poll(async () => (await game.state()).moves).toBe(1);
  });

  test("comes back to its blank for a hint", async ({ game, page }) => {
    await game.open({ size: "20x20", deal: "easy" });
    await game.button("Zoom in on the board").tap();
    await expect.poll(() => widthOf(game)).toBeGreaterThan(20 * 40);
    const stage = await page.locator("#stage").boundingBox();
    const isGapInView = async () => {
      const { x } = await game.centreOf("Gap");
      return x > stage.x && x < stage.x + stage.width;
    };
    const [gap, board] = [await game.centreOf("Gap"), await game.board.boundingBox()];
    const way = gap.x > board.x + board.width / 2 ? 1 : -1;
    const y = gap.y + (gap.y > stage.y + stage.height / 2 ? -60 : 60);
    await page.mouse.move(195 - way * 150, y);
    await page.mouse.down();
    await page.mouse.move(195 + way * 190, y, { steps: 4 });
    await page.mouse.up();
    await expect.poll(isGapInView).toBe(false);
    await game.button("Hint").click();
    await expect.poll(isGapInView).toBe(true);
  });
});

test("a page that was zoomed elsewhere can be zoomed out from the board", async ({
  game,
  page,
}) => {
  await game.open();
  await expect(game.board).toHaveCSS("touch-action", "none");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
  await expect(game.board).toHaveCSS("touch-action", "auto");
});
