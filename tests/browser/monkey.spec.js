import { expect, test } from "./support/game.js";
import { expand, Model } from "./support/model.js";
import { RELEASE } from "./support/tags.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 1000);
const SEEDS = (process.env.MONKEY_SEEDS ?? "1 2").split(" ").map(Number);
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const KEYS = [..."zhrpl-=5w", "Space", "Escape", "Escape", "Tab", "Enter"];

/** Seeds the game's own dice, so that a run can be repeated. */
function seedEntropy(seed) {
  crypto.getRandomValues = (bytes) => bytes.fill(seed);
}

/** What happened since the last look, and where a finger could go next. */
function look() {
  const puzzle = document.querySelector("huarong-puzzle");
  const root = puzzle.shadowRoot;
  const within = root.querySelector("dialog[open]") ?? root;
  const controls = [...within.querySelectorAll("button, summary, input:not([type=file])")]
    .map((control) => control.getBoundingClientRect())
    .map(({ x, y, width, height }) => width > 0 && { x: x + width / 2, y: y + height / 2 })
    .filter((point) => point && point.y > 0 && point.y < innerHeight);
  const [moves, solves, errors] = ["move", "solve", "error"].map((it) =>
    window.heard[it].splice(0),
  );
  const board = root.getElementById("board").getBoundingClientRect().toJSON();
  const isExercise = root.querySelector("[data-exercise]") !== null;
  return { state: puzzle.state, moves, solves, errors, controls, board, isExercise };
}

/** Replays each reported slide on a model, and so knows every board and count that can be true. */
class Ledger {
  #reached = new Set();
  #latest;

  check({ state, moves, solves, isExercise }) {
    for (const move of moves) {
      const count = move.moves - this.#latest.moves;
      const isSlide = (letter) => {
        const model = new Model(this.#latest.board);
        while (model.moves < count && model.source(letter)) model.move(letter);
        return count > 0 && model.moves === count && `${model}` === move.board;
      };
      if (![..."UDLR"].some(isSlide)) throw new Error(JSON.stringify([this.#latest, move]));
      this.#reached.add(`${move.board} ${move.moves}`);
      this.#latest = move;
    }
    for (const { start, solution, moves } of solves) {
      const model = new Model(start);
      for (const letter of expand(solution)) model.move(letter);
      // A level or a drill needs only its first tiles home.
      const isWon = isExercise ? `${model}`.startsWith("1 ") : model.isSolved;
      expect([isWon, model.moves]).toEqual([true, moves]);
    }
    const isKnown = state.moves === 0 || this.#reached.has(`${state.board} ${state.moves}`);
    if (!isKnown || !new Model(state.board).isLegal) throw new Error(JSON.stringify(state));
    this.#latest = state;
  }
}

test.use({ hasTouch: true, permissions: ["clipboard-write"] });

for (const seed of SEEDS) {
  const title = `${ACTIONS} random actions keep the game true (seed ${seed})`;
  test(title, RELEASE, async ({ game, page }) => {
    test.setTimeout(ACTIONS * 900);
    let random = seed * 7919;
    const below = (count) => {
      random = (random * 48271) % 2147483647;
      return Math.floor((random / 2147483647) * count);
    };
    const pick = (list) => list[below(list.length)];
    const onBoard = ({ x, y, width, height }) => [x + below(width), y + below(height)];
    const actions = [
      ...Array(8).fill(() => page.keyboard.press(pick(ARROWS))),
      ...Array(3).fill(() => page.keyboard.press(pick(KEYS))),
      ...Array(3).fill(({ board }) => page.touchscreen.tap(...onBoard(board))),
      ...Array(4).fill(({ controls }) => {
        const { x, y } = pick(controls) ?? { x: 0, y: 0 };
        return page.mouse.click(x, y);
      }),
      async ({ board }) => {
        await page.mouse.move(...onBoard(board));
        await page.mouse.down();
        ledger.check(await page.evaluate(look));
        await page.mouse.move(...onBoard(board));
        await page.mouse.up();
      },
      () =>
        below(2)
          ? page.setViewportSize({ width: 240 + below(1000), height: 320 + below(600) })
          : page.mouse.wheel(0, below(800) - 500),
    ];

    await page.addInitScript(seedEntropy, seed);
    await game.open({ size: "3x2" });
    const ledger = new Ledger();
    let moveCount = 0;
    for (let done = 0; done <= ACTIONS; done += 1) {
      const seen = await page.evaluate(look);
      if (seen.errors.length > 0) throw new Error(JSON.stringify(seen.errors));
      ledger.check(seen);
      moveCount += seen.moves.length;
      await pick(actions)(seen);
    }
    expect(moveCount).toBeGreaterThan(ACTIONS / 50);
  });
}
