import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { CLIPBOARD, copied } from "./support/contests.js";
import { findFaults } from "./support/faults.js";
import { ARROWS, expect, NEARLY, test } from "./support/game.js";
import { Model, solve } from "./support/model.js";
import { RELEASE } from "./support/tags.js";

const LINKS = Object.fromEntries(
  readFileSync("tests/data/slidysim-links.txt", "utf8")
    .split("\n")
    .map((line) => line.split(" ")),
);
/** A new board of a series ignores moves for this long. */
const UNSEEN_MS = 200;

/** Solves the board in play, once the game's own clock says that it could have been read. */
async function solveBoard(game) {
  const { board, elapsedMs, moves } = await game.state();
  const clock = async () => (await game.state()).elapsedMs;
  if (moves > 0) await expect.poll(clock).toBeGreaterThan(elapsedMs + UNSEEN_MS);
  await game.press(solve(board));
}

async function paste(game, text) {
  await game.mode.click();
  await game.more("Paste a board or a solve");
  await game.page.getByRole("textbox", { name: "Paste" }).fill(text);
}

test("a marathon of any count is chosen, resumed after a reload, ranked and split", async ({
  game,
  page,
}) => {
  await game.open({ size: "4x4" });
  await game.mode.click();
  await game.unfold();
  await page.getByLabel("Marathon").check();
  await page.getByRole("combobox", { name: "Boards" }).selectOption("3");
  await game.button("2×2").click();
  await game.button("Start").click();
  await solveBoard(game);
  await game.reload();
  await expect(game.mode).toContainText("2/3 2×2 Marathon 3");
  await page.keyboard.press("Space");
  await solveBoard(game);
  await solveBoard(game);
  await expect(game.ranks).toHaveCount(1);
  await game.element.locator("#result").getByRole("button", { name: "Review" }).click();
  await expect(page.getByRole("table", { name: "Splits" }).getByRole("row")).toHaveCount(4);
});

test("the series attribute applies at once, and a bad one is refused", async ({ game }) => {
  await game.host('<huarong-puzzle size="3x3" series="Relay" lang="en"></huarong-puzzle>');
  await game.board.focus();
  await solveBoard(game);
  expect(new Model((await game.state()).board).width).toBe(2);
  await solveBoard(game);
  expect(await game.events("solve")).toHaveLength(1);
  await game.element.evaluate((element) => element.setAttribute("series", "marathon-101"));
  expect(await game.events("error")).toMatchObject([{ code: "too-large" }]);
});

test(
  "a key that is held down does not run on into the next board",
  RELEASE,
  async ({ game, page }) => {
    await game.open({ size: "2x2", series: "marathon-10" });
    // The key that ends one board does not always have a tile to move on the next.
    for (let board = 1; board < 10; board += 1) {
      const { board: tiles, elapsedMs: begunMs } = await game.state();
      const clock = async () => (await game.state()).elapsedMs;
      if (board > 1) await expect.poll(clock).toBeGreaterThan(begunMs + UNSEEN_MS);
      const moves = [...solve(tiles)];
      const last = ARROWS[moves.pop()];
      await game.press(moves);
      await page.keyboard.down(last);
      const arrived = await game.state();
      await expect.poll(clock).toBeGreaterThan(arrived.elapsedMs + UNSEEN_MS);
      await page.keyboard.down(last);
      await page.keyboard.up(last);
      expect(await game.state()).toMatchObject({ board: arrived.board, moves: arrived.moves });
    }
  },
);

test("fewest moves has no clock, and ranks once the solver has measured it", async ({
  game,
  page,
}) => {
  await game.open();
  await game.mode.click();
  await game.unfold();
  await page.getByLabel("Fewest moves").check();
  await game.button("3×3").click();
  await game.button("Start").click();
  await game.start();
  await game.button("Undo").click();
  await expect(game.part("moves")).toHaveText("0");
  await expect(game.part("time")).toBeEmpty();
  await game.win();
  await expect(game.ranks).toContainText([/\+0\s*min/]);
});

for (const viewport of [
  { width: 320, height: 548 },
  { width: 390, height: 664 },
  { width: 667, height: 375 },
]) {
  test(
    `a session and slides fit ${viewport.width} px, and a series never moves the board`,
    RELEASE,
    async ({ game, page }) => {
      await page.setViewportSize(viewport);
      await game.open({ size: "2x2", series: "marathon-3" });
      await game.choose(/Count slides/);
      await game.mode.click();
      await game.button("Start a training round").click();
      await game.button("Start").click();
      await page.evaluate(() => document.fonts.ready);
      const box = await game.board.boundingBox();
      for (let board = 0; board < 3; board += 1) {
        expect(await game.board.boundingBox()).toEqual(box);
        await solveBoard(game);
      }
      await expect(game.element.locator("#session dd").first()).toHaveText("1");
      await expect.poll(() => game.element.evaluate(findFaults, true)).toEqual([]);
    },
  );
}

test("a smaller board still takes the mouse, and is as small after a reload", async ({ game }) => {
  await game.open({ board: NEARLY });
  const whole = await game.board.boundingBox();
  await game.choose(/^Small$/);
  await game.reload();
  expect((await game.board.boundingBox()).width / whole.width).toBeCloseTo(0.4, 1);
  const { x, y } = await game.centreOf(5);
  await game.page.mouse.click(x, y);
  await expect(game.part("moves")).toHaveText("1");
});

test.describe("with the clipboard", () => {
  test.use(CLIPBOARD);

  test("a SlidySim link opens in Review with nothing fetched, and is copied back", async ({
    game,
    page,
    origin,
  }) => {
    const foreign = [];
    page.on("request", (it) => it.url().startsWith("http") && foreign.push(it.url()));
    await game.open();
    await paste(game, LINKS.long);
    await game.button("Start").click();
    await expect(game.element.locator("#totals")).toHaveText(
      "Time 0.900, speed 4.444/s. 4 moves, 3 slides.",
    );
    await game.element.locator("#report").getByRole("button", { name: "Share" }).click();
    await game.unfold();
    const packed = new URL(await copied(game, "Copy for SlidySim")).searchParams.get("r");
    expect(JSON.parse(inflateSync(Buffer.from(packed, "base64")))).toEqual([
      "RUL2",
      4444,
      "1 2 3 4/5 6 7 8/9 11 0 12/13 10 14 15",
      [0, 100, 900, 900],
    ]);
    expect(foreign.filter((url) => !url.startsWith(origin))).toEqual([]);
  });
});

test("a tap outside the dialog keeps what was typed", async ({ game, page }) => {
  await game.open();
  await paste(game, "1 2 3\n4 6\n7 5 8");
  await page.mouse.click(3, 3);
  await game.button("Start").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Write 0 for the gap");
  await expect(page.getByRole("textbox", { name: "Paste" })).toHaveValue("1 2 3\n4 6\n7 5 8");
});

test("a board attribute in a looser form opens before the element is ready", async ({ game }) => {
  await game.open({ board: "np.array([[1, 2, 3], [4, 0, 6], [7, 5, 8]])" });
  expect((await game.state()).board).toBe(NEARLY);
  await game.reload();
  expect((await game.state()).board).toBe(NEARLY);
});
