import { frames } from "./support/frames.js";
import { expect, NEARLY, PHONE, test } from "./support/game.js";
import { expand, Model, solve } from "./support/model.js";

async function solveByPointing(game, point) {
  const start = (await game.state()).board;
  const [model, centre] = [new Model(start), await game.centres()];
  for (const letter of solve(start)) await point(centre(...model.move(letter)));

  const [result] = await game.events("solve");
  expect(result).toMatchObject({ start, moves: model.moves, assisted: false });
  expect(expand(result.solution)).toBe(solve(start));
  expect(await game.state()).toEqual({
    board: `${model}`,
    moves: model.moves,
    elapsedMs: result.timeMs,
    status: "solved",
  });
  return result;
}

test("a game by mouse", async ({ game, page }) => {
  await game.open({ size: "3x2" });
  await solveByPointing(game, ({ x, y }) => page.mouse.click(x, y));
  await expect(game.element.getByText("A first win").first()).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game by touch is on the leaderboard after a reload", async ({ game, page }) => {
    await game.open();
    await game.chooseSize("3×3");
    const nickname = await game.part("nickname").textContent();
    const { moves } = await solveByPointing(game, ({ x, y }) => page.touchscreen.tap(x, y));
    const time = await game.part("time").textContent();

    await game.reload();
    await game.button("Scores").tap();
    const today = await page.evaluate(() => new Date().toLocaleDateString("sv"));
    await expect(game.ranks.locator("td:visible")).toContainText([
      "1",
      `${nickname} ${today}`,
      time,
      `${moves}`,
    ]);
    await expect(game.ranks).toHaveAttribute("aria-current", "true");
  });

  test("a win moves nothing, and the buttons ignore taps just after it", async ({ game, page }) => {
    await game.open({ board: NEARLY });
    await page.evaluate(() => document.fonts.ready);
    const places = () =>
      Promise.all(
        [game.board, game.element.locator(".actions"), game.button("Trail")].map((each) =>
          each.boundingBox(),
        ),
      );
    const before = await places();
    // Holds the guard's animation at its start, however slow this machine is.
    const session = await page.context().newCDPSession(page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await game.win();
    expect(await places()).toEqual(before);

    for (const { x, y } of before.slice(0, 2)) await page.touchscreen.tap(x + 20, y + 20);
    await frames(page, 2);
    expect((await game.state()).status).toBe("solved");
    await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
    await game.button("Next").tap();
    expect((await game.state()).status).toBe("ready");
  });
});

for (const [name, keys] of [
  ["arrow keys", undefined],
  ["WASD", { U: "w", D: "s", L: "a", R: "d" }],
]) {
  test(`a game by ${name}, with no click first`, async ({ game }) => {
    await game.open({ board: "7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12" });
    await game.press(expand("R2ULDLULU2R3D3L3UR2U2L2"), keys);
    expect(await game.events("solve")).toMatchObject([
      { solution: "R2ULDLULU2R3D3L3UR2U2L2", moves: 26 },
    ]);
    await expect(game.part("moves")).toHaveText("26");
  });
}

test("a click slides a run, unless the classic rule is on", async ({ game, page }) => {
  await game.open({ board: "1 2 3/4 5 6/0 7 8" });
  const { x, y } = (await game.centres())(0, 0);
  await page.mouse.click(x, y);
  expect(await game.state()).toMatchObject({ board: "0 2 3/1 5 6/4 7 8", moves: 2 });
  await game.button("Undo").click();
  await game.choose("Classic rule");
  await page.mouse.click(x, y);
  expect(await game.state()).toMatchObject({ board: "1 2 3/4 5 6/0 7 8", moves: 4 });
});

test("times come from when the input happened, not from when it was handled", async ({
  game,
  page,
}) => {
  await game.open({ board: NEARLY });
  const session = await page.context().newCDPSession(page);
  // A stamp in the future, or from before the page opened, would be ignored as wrong.
  await page.waitForFunction(() => performance.now() > 1000);
  const start = Date.now() / 1000 - 0.95;
  for (const [code, timestamp] of [
    ["ArrowUp", start],
    ["ArrowLeft", start + 0.9095],
  ]) {
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", code, key: code, timestamp });
  }
  expect((await game.events("solve"))[0].timeMs).toBe(909);
});

test("pausing covers the board, and the cover resumes without a move", async ({ game, page }) => {
  await game.open({ board: NEARLY });
  await game.press("D");
  await game.button("Pause").click();
  const paused = await game.state();
  await game.press("UU");
  expect(await game.state()).toEqual({ ...paused, status: "paused" });

  const { x, y } = (await game.centres())(0, 0);
  await page.mouse.click(x, y);
  expect(await game.state()).toMatchObject({ board: paused.board, status: "playing" });
  await game.win();
});

test("hiding the tab pauses", async ({ game, page }) => {
  await game.open();
  await game.start();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  expect((await game.state()).status).toBe("paused");
});

test("any width, height and level can be chosen, and a bad side is explained", async ({
  game,
  page,
}) => {
  await game.open({ size: "4x4" });
  await game.mode.click();
  await page.getByRole("radio", { name: "Easy" }).check();
  await game.unfold();
  await page.getByRole("textbox", { name: "Width" }).fill("21");
  await game.button("Start").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(
    "Each side can be at most 20.",
  );
  await page.getByRole("textbox", { name: "Width" }).fill("7");
  await page.keyboard.press("Enter");
  expect(new Model((await game.state()).board)).toMatchObject({ width: 7, height: 4 });
  await expect(game.focusedCell).toBeAttached();
  await game.reload();
  await expect(page.getByRole("heading", { name: "7×4 Easy" })).toBeVisible();
});

test("sound and vibration are off until they are chosen", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.cues = [];
    navigator.vibrate = () => window.cues.push("buzz");
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...when) {
      window.cues.push(this.type);
      start.apply(this, when);
    };
  });
  await game.open({ board: NEARLY });
  await game.press("D");
  expect(await page.evaluate(() => window.cues)).toEqual([]);
  await game.choose("Sound", "Vibration");
  await game.press("L");
  expect(await page.evaluate(() => window.cues)).toEqual(["square", "buzz"]);
});
