import { fingers } from "./support/fingers.js";
import { frames } from "./support/frames.js";
import { expect, NEARLY, PHONE, test } from "./support/game.js";
import { Model } from "./support/model.js";

/** The blank is in column 1 of row 1. */
const START = "1 2 3 4/5 0 7 8/9 6 10 11/13 14 15 12";

async function expectMoves(game, moves) {
  const model = new Model(START);
  for (const letter of moves) model.move(letter);
  await frames(game.page, 2);
  expect(await game.state()).toMatchObject({ board: `${model}`, moves: moves.length });
}

test.describe("touch", () => {
  test.use(PHONE);
  let centre;
  let touch;

  test.beforeEach(async ({ game, page }) => {
    await game.open({ board: START });
    [centre, touch] = [await game.centres(), await fingers(page)];
  });

  test("a tile in line slides as it is pressed, and only once", async ({ game }) => {
    await touch.down(centre(3, 1));
    await expectMoves(game, "LL");
    await touch.move(centre(0, 1));
    await touch.up();
    await expectMoves(game, "LL");
  });

  test("the blank follows a finger, off the board too, and the page does not scroll", async ({
    game,
    page,
  }) => {
    await touch.down(centre(1, 1));
    for (const cell of [
      [1, 3],
      [3, 3],
      [3, -1],
    ])
      await touch.move(centre(...cell));
    await touch.up();
    await expectMoves(game, "UULLDDD");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("two thumbs swipe at once, one tile each", async ({ game }) => {
    await touch.down(centre(0, 3));
    await touch.down(centre(0, 3), centre(3, 3));
    await touch.move(centre(0, 3), centre(1, 3));
    await touch.move(centre(0, -1), centre(1, 3));
    await touch.up();
    await expectMoves(game, "LU");
  });
});

test("a mouse drag that ends off the board counts", async ({ game, page }) => {
  await game.open({ board: START });
  const centre = await game.centres();
  await page.mouse.move(centre(3, 3).x, centre(3, 3).y);
  await page.mouse.down();
  await page.mouse.move(centre(5, 3).x, centre(5, 3).y);
  await page.mouse.up();
  await expectMoves(game, "R");
});

test("hover is off at first, sweeps whole rows, and is suspended by Ctrl", async ({
  game,
  page,
}) => {
  await game.open({ board: START });
  const centre = await game.centres();
  const hover = async (...cells) => {
    for (const cell of cells) await page.mouse.move(centre(...cell).x, centre(...cell).y);
  };
  await hover([1, 1], [3, 1]);
  await expectMoves(game, "");

  await game.choose("Hover to move");
  await hover([1, 1], [5, 1]);
  await expectMoves(game, "LL");
  await page.keyboard.down("Control");
  await hover([3, 1], [0, 1], [0, 3]);
  await page.keyboard.up("Control");
  await hover([1, 3]);
  await expectMoves(game, "LL");
});

test("keys go by position, under AZERTY, Caps Lock or an input method", async ({ game, page }) => {
  await game.open({ board: START });
  const session = await page.context().newCDPSession(page);
  for (const key of [
    { code: "KeyW", key: "z" },
    { code: "KeyA", key: "A" },
    { code: "KeyS", key: "Process", windowsVirtualKeyCode: 229 },
  ]) {
    await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...key });
  }
  await expectMoves(game, "ULD");
});

test("a key can be rebound, and keys can move the blank", async ({ game, page }) => {
  await game.open({ board: START });
  await game.button("Settings").click();
  await page.getByRole("dialog").getByText("Keyboard").click();
  await game.button("Up: W. Change this key").click();
  await page.keyboard.press("i");
  await page.getByRole("radio", { name: "Gap" }).check();
  await game.reload();
  await game.press("UW", { U: "i", W: "w" });
  await expectMoves(game, "D");
  for (const name of ["Trail", "Help"]) await game.button(name).click();
  await expect(page.getByRole("listitem").first()).toHaveText(/^Up\s*I$/);
});

test("shortcuts change the size and pause, and browser shortcuts are left alone", async ({
  game,
  page,
}) => {
  await game.open({ size: "4x4" });
  await page.evaluate(() => {
    window.claimed = [];
    document
      .querySelector("huarong-puzzle")
      .addEventListener(
        "keydown",
        (event) => event.defaultPrevented && window.claimed.push(event.code),
      );
  });
  const width = () => expect.poll(async () => new Model((await game.state()).board).width);
  for (const key of ["Control+a", "Alt+s", "Meta+d", "q", "="]) await page.keyboard.press(key);
  await width().toBe(5);
  for (const key of ["=", "-"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => window.claimed)).toEqual(["Equal", "Equal", "Minus"]);
  await width().toBe(5);
  await game.start();
  await page.keyboard.press("p");
  expect((await game.state()).status).toBe("paused");
});

test("after a dialog or a click in the panel, the keys go back to playing", async ({
  game,
  page,
}) => {
  await game.open({ board: START });
  await game.choose("Plain");
  await game.press("U");
  await expect(game.focusedCell).toBeAttached();
  await page.getByText("No results yet").click();
  await game.press("L");
  await expectMoves(game, "UL");
});

test("typing a nickname moves nothing", async ({ game, page }) => {
  await game.open({ board: NEARLY });
  await game.part("nickname").click();
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("wasd r");
  await page.keyboard.press("Enter");
  await expect(game.part("nickname")).toHaveText("wasd r");
  expect(await game.state()).toMatchObject({ board: NEARLY, status: "ready" });
});

test("on a host page, keys count only once the game is clicked, and do not scroll", async ({
  game,
  page,
}) => {
  await game.host(
    `<p>Some text</p><huarong-puzzle board="${START}"></huarong-puzzle><p style="height:200vh"></p>`,
  );
  await page.getByText("Some text").click();
  await page.keyboard.press("a");
  await expectMoves(game, "");
  const { x, y } = (await game.centres())(0, 0);
  await page.mouse.click(x, y);
  await game.press("D");
  await expectMoves(game, "D");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("after a dialog is closed with the mouse, Space deals and does not open it again", async ({
  game,
  page,
}) => {
  await game.open({ board: START });
  await game.button("Settings").click();
  await game.button("Done").click();
  await page.keyboard.press("Space");
  await expect(game.announcer).toContainText("New game");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the keypad's arrows move tiles, and a right click opens no menu", async ({ game, page }) => {
  await game.open({ board: START });
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    code: "Numpad8",
    key: "ArrowUp",
  });
  await page.evaluate(() =>
    addEventListener("contextmenu", (event) => {
      window.opensMenu = !event.defaultPrevented;
    }),
  );
  await game.board.click({ button: "right" });
  expect(await page.evaluate(() => window.opensMenu)).toBe(false);
  await expectMoves(game, "U");
});
