import { expect, NEARLY, test } from "./support/game.js";

test.beforeEach(({ page }) => page.addInitScript("window.isFaultPlanted = true"));

/** Reading the state while Rust is changing it is a real panic. */
function panicAtNextWrite() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = () => {
    Storage.prototype.setItem = setItem;
    return document.querySelector("huarong-puzzle").state;
  };
}

function throwAtNextDraw() {
  const { prototype } = CanvasRenderingContext2D;
  const { fillRect } = prototype;
  prototype.fillRect = () => {
    prototype.fillRect = fillRect;
    throw new Error("A fault");
  };
}

for (const [fault, movesKept] of [
  [panicAtNextWrite, 1],
  [throwAtNextDraw, 2],
]) {
  test(`after ${fault.name} the game says so, and carries on`, async ({ game, page }) => {
    await game.host(`<huarong-puzzle board="${NEARLY}"></huarong-puzzle>`);
    await page.evaluate(async () => {
      const { Board, init } = await import("/huarong.js");
      await init();
      window.board = Board.solved(2, 2);
    });
    await game.board.focus();
    await game.press("UL");
    await page.keyboard.press("r");
    await game.press("L");
    await expect(game.part("time")).toHaveText(/0:00\.[3-9]|0:0[1-9]/);
    await page.evaluate(fault);
    await game.press("R");
    await expect(game.part("message")).toContainText("hit a fault");
    await expect(game.part("message")).toHaveCSS("word-spacing", "0px");
    expect(await game.events("error")).toMatchObject([{ code: "crashed" }]);
    expect(await game.state()).toBeUndefined();

    await game.button("Carry on").click();
    await expect(game.ranks).toHaveCount(1);
    expect(await game.state()).toMatchObject({ moves: movesKept, status: "paused" });
    await page.keyboard.press("p");
    await game.win();
    await game.button("Review").click();
    await expect(page.getByText("Shortest 2")).toBeVisible();
    expect(await page.evaluate(() => window.board.slideTile(3))).toBe(1);
  });
}

test("a fault that comes back at each opening is got round without storage", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const { keys } = Object;
    Object.keys = (object) => (object instanceof Storage ? null.fault : keys(object));
  });
  await page.goto("/?lang=zh");
  await game.button("继续").click();
  await expect(game.part("message")).toContainText("无法保存数据");
  await game.start();
  expect((await game.state()).moves).toBe(1);
});

test("a canvas that was lost is drawn again", async ({ game }) => {
  await game.open({ board: NEARLY });
  const canvas = game.element.locator("#canvas");
  const picture = () => canvas.evaluate((it) => it.toDataURL());
  const before = await picture();
  for (const type of ["contextrestored", "visibilitychange"]) {
    await canvas.evaluate((it) => it.getContext("2d").reset());
    expect(await picture()).not.toBe(before);
    await canvas.dispatchEvent(type);
    expect(await picture()).toBe(before);
  }
});
