import { randomGame } from "../../benches/games.js";
import { expect, NEARLY, PHONE, test } from "./support/game.js";
import { ringedCell, tapRingedTile } from "./support/marks.js";
import { RELEASE } from "./support/tags.js";

const LONGEST_3X3 = "8 6 7/2 5 4/3 0 1";
const SOLVER = "**/late/solver-*";

const words = (game) => game.element.locator("#guide-words");

async function watchToTheEnd(game) {
  await game.button("Watch").click();
  await game.page.keyboard.press("Space");
  for (let step = 0; step < 4; step += 1) await game.button("Fast").click();
  await game.button("Play the moves").click();
  await expect.poll(async () => (await game.state()).status).toBe("solved");
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("tapping each hinted tile solves the board, and the game does not rank", async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await game.open({ board: "1 2 3 4/5 0 6 8/9 11 7 12/13 10 14 15" });
    while ((await game.state()).status !== "solved") {
      await game.button("Hint").tap();
      for (const needed of [page.locator("#assisted"), game.button("Coach")]) {
        await expect(needed).toBeInViewport({ ratio: 1 });
      }
      await tapRingedTile(game);
    }
    expect(await game.events("solve")).toMatchObject([{ moves: 6, assisted: true }]);
    await expect(game.ranks).toHaveCount(0);
    expect(page.workers()).toHaveLength(1);
  });

  test("a coached game can be finished by its marks alone, with its words in sight", async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await game.open({ lang: "zh", board: "0 4 5/2 1 7/6 3 8" });
    await game.button("提示").tap();
    await game.button("教我拼").tap();
    await expect(page.locator("#guide-detail")).toContainText("金框");
    while ((await game.state()).status !== "solved") {
      await expect(words(game)).toBeInViewport({ ratio: 1 });
      await expect(game.board).toBeInViewport({ ratio: 1 });
      await tapRingedTile(game);
    }
    expect((await game.state()).moves).toBe(32);
  });

  test("choosing a row of a review's report brings the board into view at that row", async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await game.open({ board: "4 1 2/0 5 3/7 8 6" });
    await game.press("DLLUU");
    for (const name of ["Review", "Details"]) await game.button(name).tap();
    await page.locator("#row-times button").last().tap();
    await expect(game.board).toBeVisible();
    await expect(game.board).toBeInViewport({ ratio: 1 });
    await expect(game.part("moves")).toHaveText("4");
    await expect(page.getByText("No move was lost.")).toBeVisible();
  });

  test("Escape leaves a review's report, whose button has gone out of sight", async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await game.open({ board: NEARLY });
    await game.press("UL");
    for (const name of ["Review", "Details"]) await game.button(name).tap();
    await expect(page.locator("#sheet")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(game.board).toBeVisible();
  });
});

test("a review shows the lost move and replays the game", async ({ game, page }) => {
  await game.open({ board: NEARLY });
  await game.press("RLUL");
  await expect(page.getByText("2 more than needed.")).toBeVisible();
  await game.reload();

  await game.ranks.getByRole("button", { name: "Review" }).click();
  await expect(page.getByText("Shortest 2")).toBeVisible();
  await expect(words(game)).toHaveText("Sliding 4 right lost two moves. Better: slide 5 up.");
  await expect.poll(() => ringedCell(game)).toEqual([1, 2]);

  const scrubber = page.getByRole("slider");
  const { width } = await scrubber.boundingBox();
  await scrubber.click({ position: { x: width * 0.75, y: 20 } });
  await expect(game.part("moves")).toHaveText("3");
  await page.keyboard.press("ArrowLeft");
  await scrubber.press("ArrowLeft");
  await expect(page.getByRole("gridcell").nth(3)).toHaveText("Gap");
  await game.button("Play the moves").click();
  await expect(words(game)).toHaveText("Solved!");

  await page.keyboard.press("Escape");
  await expect(game.button("Hint")).toBeVisible();
  expect([await game.state(), await game.events("move")]).toMatchObject([{ board: NEARLY }, []]);
});

test("a long review has a second worker, until it is whole", RELEASE, async ({ game, page }) => {
  const { board, moves } = randomGame(4, 2_000);
  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  await game.open();
  await game.mode.click();
  await game.more("Paste a board or a solve");
  await page.getByRole("textbox", { name: "Paste" }).fill(`${board}\n${moves}`);
  await game.button("Start").click();
  await expect(page.locator("[data-guide=review]:not([data-thinking])")).toBeVisible({
    timeout: 60_000,
  });
  expect(workers).toHaveLength(2);
  await expect.poll(() => page.workers()).toEqual([workers[0]]);
});

test("cancelling and dealing during a search leave no stale answer", async ({ game, page }) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(SOLVER, (route) => released.then(() => route.continue()));
  await game.open({ size: "6x6" });
  await game.button("Hint").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await game.button("Close").click();
  await game.button("Hint").click();
  await game.button("New").click();
  await expect(words(game)).toBeHidden();
  release();

  await game.button("Hint").click();
  await expect(words(game)).toContainText("Slide");
  for (const key of ["Space", "h", "Space", "h"]) await page.keyboard.press(key);
  await expect(words(game)).toContainText("Slide");
  const promised = Number.parseInt(await page.locator("#guide-detail").textContent(), 10);
  await watchToTheEnd(game);
  expect((await game.state()).moves).toBe(promised);
});

test("where workers are forbidden, the page does the work and keeps answering", async ({
  game,
  page,
}) => {
  await game.host(`<huarong-puzzle board="${LONGEST_3X3}"></huarong-puzzle>`, {
    "content-security-policy": "worker-src 'none'",
  });
  await page.evaluate(async () => {
    const { Board, init, solve } = await import("/huarong.js");
    await init();
    const hardest = Board.parse("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1");
    window.search = new AbortController();
    const options = { timeLimitMs: Number.POSITIVE_INFINITY, signal: window.search.signal };
    window.outcome = solve(hardest, options).catch((reason) => reason);
  });
  await game.button("Hint").click();
  await expect(words(game)).toContainText("Slide");
  await watchToTheEnd(game);
  expect(page.workers()).toEqual([]);
  expect(await page.evaluate(() => window.search.abort("enough") ?? window.outcome)).toBe("enough");
});

test(
  "a worker that never starts is given up, and the page gives the hint",
  RELEASE,
  async ({ game, page }) => {
    await page.route("**/late/worker-*", (route) => route.fulfill({ body: "" }));
    await game.open({ board: NEARLY });
    await game.button("Hint").click();
    // The game gives the worker ten seconds.
    await expect(words(game)).toHaveText("Slide 5 up.", { timeout: 60_000 });
    await expect.poll(() => page.workers()).toEqual([]);
  },
);

test("a solver that fails to download says so, and the next try works", async ({ game, page }) => {
  await game.open({ board: NEARLY, lang: "zh" });
  for (const fail of [(route) => route.abort(), (route) => route.fulfill({ body: "<html>" })]) {
    await page.route(SOLVER, fail, { times: 1 });
    await game.button("提示").click();
    await expect(game.part("message")).toContainText("加载失败");
  }
  expect(await game.events("error")).toMatchObject(Array(2).fill({ code: "load-failed" }));
  await game.button("提示").click();
  await expect(words(game)).toHaveText("把 5 向上滑。");
});

test("removing the element ends its worker", async ({ game, page }) => {
  await game.open({ board: NEARLY });
  await game.button("Hint").click();
  await expect(words(game)).toHaveText("Slide 5 up.");
  const closed = page.workers()[0].waitForEvent("close");
  await game.element.evaluate((element) => element.remove());
  await closed;
  expect(page.workers()).toEqual([]);
});
