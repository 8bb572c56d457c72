import { PNG } from "pngjs";
import { expect, NEARLY, PHONE, test } from "./support/game.js";
import { Model } from "./support/model.js";

const LONGEST_3X3 = "8 6 7/2 5 4/3 0 1";
const SOLVER = "**/late/solver-*";
const GOLD = "255,204,68";

const words = (game) => game.element.locator("#guide-words");

/** The cell with the guide's gold ring, read from the screen as a player would. */
async function ringedCell(game) {
  const { width, height } = new Model((await game.state()).board);
  const picture = PNG.sync.read(await game.board.screenshot());
  const colourAt = (x, y) => {
    const start = 4 * (Math.floor(y) * picture.width + Math.floor(x));
    return picture.data.subarray(start, start + 3).join();
  };
  const side = picture.width / width;
  for (let cell = 0; cell < width * height; cell += 1) {
    const [column, row] = [cell % width, Math.floor(cell / width)];
    const [middle, top] = [(column + 0.5) * side, row * side];
    const isRinged = [top + 3, top + side - 4].every((y) => colourAt(middle, y) === GOLD);
    if (isRinged) return [column, row];
  }
}

async function tapRingedTile(game) {
  let cell;
  const isFound = async () => {
    cell = await ringedCell(game);
    return cell;
  };
  await expect.poll(isFound, { intervals: [0] }).toBeDefined();
  const { x, y } = (await game.centres())(...cell);
  await game.page.touchscreen.tap(x, y);
}

async function watchToTheEnd(game) {
  await game.button("Watch").click();
  await game.page.keyboard.press("Space");
  for (const speed of [1, 2, 4, 16]) await game.button(`Speed: ${speed}×. Change it`).click();
  await game.button("Play the moves").click();
  await expect.poll(async () => (await game.state()).status, { timeout: 60_000 }).toBe("solved");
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

  test("the first lesson can be finished by its marks alone, with its words in sight", async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await game.open({ lang: "zh" });
    await game.button("第一次玩？教你一局").tap();
    while ((await game.state()).status !== "solved") {
      await expect(words(game)).toBeInViewport({ ratio: 1 });
      await expect(game.board).toBeInViewport({ ratio: 1 });
      await tapRingedTile(game);
    }
    expect((await game.state()).moves).toBe(32);
  });
});

test("a review shows the lost move and replays the game", async ({ game, page }) => {
  await game.open({ board: NEARLY });
  await game.press("RLUL");
  await expect(page.getByText("2 over the shortest way.")).toBeVisible();
  await game.reload();

  await game.ranks.getByRole("button", { name: "Review" }).click();
  await expect(page.getByText("Shortest 2")).toBeVisible();
  await expect(words(game)).toHaveText("Sliding 4 right lost two moves. Better: 5 up.");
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
    const { Board, solve } = await import("/huarong.js");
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
