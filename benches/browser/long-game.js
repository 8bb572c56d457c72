// A very long game.

import { circuit, hammer } from "./hands.js";
import { inMs, newTab, open, report } from "./harness.js";

/** @returns {Promise<void>} */
export async function longGame() {
  await inFullGame();
  await inCompactEmbed();
}

/** @returns {Promise<void>} */
async function inCompactEmbed() {
  const { page } = await newTab();
  await open(page, "/index.html#layout=compact");
  const codes = await circuit(page);
  /** @type {(moves: number) => Promise<number>} */
  const play = async (moves) => (await hammer(page, codes, moves / codes.length)) / moves;
  const [, early, , late] = [await play(200), await play(400), await play(19_200), await play(400)];
  const baseline = `near move 400 ${inMs(early)}`;
  report("A move in a compact embed, near move 20,000", inMs(late), baseline, late < 1.5 * early);
  await page.close();
}

/** @returns {Promise<void>} */
async function inFullGame() {
  const { page } = await newTab();
  await open(page, "/index.html#size=20x20");
  const written = await page.evaluateHandle(() => {
    const [{ setItem }, count] = [Storage.prototype, { characters: 0 }];
    Storage.prototype.setItem = function (key, value) {
      count.characters += value.length;
      setItem.call(this, key, value);
    };
    return count;
  });
  const codes = await circuit(page);
  const play = async (/** @type {number} */ moves) => {
    const before = await written.jsonValue();
    const ms = await hammer(page, codes, moves / codes.length);
    return [ms / moves, ((await written.jsonValue()).characters - before.characters) / moves];
  };
  const [, early, , late] = [
    await play(1000),
    await play(2000),
    await play(15_000),
    await play(2000),
  ];
  report(
    "A move, near move 20,000 of a 20x20",
    inMs(late[0]),
    `near move 2,000 ${inMs(early[0])}`,
    late[0] < 1.5 * early[0],
  );
  report(
    "Characters saved a move, likewise",
    late[1].toFixed(0),
    `near move 2,000 ${early[1].toFixed(0)}`,
    late[1] < 1.1 * early[1],
  );
  await page.close();
}
