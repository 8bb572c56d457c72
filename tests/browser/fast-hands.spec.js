import { setTimeout as delay } from "node:timers/promises";
import { fingers } from "./support/fingers.js";
import { ARROWS, expect, NEARLY, test } from "./support/game.js";
import { Model, wander } from "./support/model.js";
import { releaseUnless } from "./support/tags.js";

const MOVES = 1000;
const GAP_MS = 10;

/** Each sets up a device, and returns a function that sends one move without waiting for the page. */
const DEVICES = {
  async keys({ page }) {
    const session = await page.context().newCDPSession(page);
    const send = (type, code) => session.send("Input.dispatchKeyEvent", { type, code, key: code });
    return (letter) => [send("keyDown", ARROWS[letter]), send("keyUp", ARROWS[letter])];
  },

  async taps({ page }) {
    const touch = await fingers(page);
    return (_, point) => [touch.down(point), touch.up()];
  },

  async "a trail"({ page }, blank) {
    const touch = await fingers(page);
    await touch.down(blank);
    return (_, point) => [touch.move(point)];
  },

  async hover(game, blank) {
    await game.choose("Hover to move");
    await game.page.mouse.move(blank.x, blank.y);
    const session = await game.page.context().newCDPSession(game.page);
    return (_, point) => [
      session.send("Input.dispatchMouseEvent", { type: "mouseMoved", ...point }),
    ];
  },
};

test.use({ hasTouch: true });

for (const size of ["4x4", "20x20"]) {
  for (const [device, connect] of Object.entries(DEVICES)) {
    const details = releaseUnless(size === "4x4" && device === "keys");
    test(`${MOVES} moves at 100 a second on ${size} by ${device}`, details, async ({ game }) => {
      await game.open({ size });
      const start = (await game.state()).board;
      const [model, centre, moves] = [new Model(start), await game.centres(), wander(start, MOVES)];
      const send = await connect(game, centre(...model.blank));

      const [boards, sent, began] = [[], [], performance.now()];
      for (const letter of moves) {
        // This paces the input. Nothing below depends on how long it took.
        await delay(began + model.moves * GAP_MS - performance.now());
        sent.push(...send(letter, centre(...model.move(letter))));
        boards.push(`${model}`);
      }
      await Promise.all(sent);

      await expect(game.part("moves")).toHaveText(`${MOVES}`);
      expect((await game.events("move")).map((state) => state.board)).toEqual(boards);
      await game.reload();
      expect(await game.state()).toMatchObject({ board: `${model}`, moves: MOVES });
    });
  }
}

test("a tap's click, held up for seconds by a busy page, moves nothing more", async ({
  game,
  page,
}) => {
  await game.open({ board: NEARLY });
  await page.evaluate(() => {
    const holdUp = (event) => {
      // Puts the tile back under the finger.
      const up = { code: "ArrowUp", key: "ArrowUp", bubbles: true };
      event.composedPath()[0].dispatchEvent(new KeyboardEvent("keydown", up));
      for (const until = performance.now() + 3500; performance.now() < until; );
    };
    addEventListener("click", holdUp, true);
    window.clicked = new Promise((resolve) => addEventListener("click", () => resolve(), true));
  });
  await page.touchscreen.tap(...Object.values(await game.centreOf(2)));
  await page.evaluate(() => window.clicked);
  expect(await game.state()).toMatchObject({ board: NEARLY, moves: 2 });
});
