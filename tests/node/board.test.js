import assert from "node:assert/strict";
import { test } from "node:test";
import * as huarong from "../../dist/huarong.js";

const { Board, init } = huarong;

function refuses(code, action) {
  assert.throws(action, (error) => {
    assert.ok(error instanceof Error && error.message.length > 10, `${action}`);
    assert.equal(error.code, code, `${action}`);
    return true;
  });
}

test("before init every way to make a board says so, and init can be repeated", async () => {
  for (const name of ["solved", "shuffled", "walked", "parse"]) {
    refuses("not-ready", () => Board[name](4, 4, 4));
  }
  assert.deepEqual(await Promise.all([init(), init()]), [undefined, undefined]);
  await init();
});

test("only the promised names are public", () => {
  assert.deepEqual(Object.keys(huarong), ["Board", "init", "solve"]);
  assert.deepEqual(Object.getOwnPropertyNames(huarong.Board.prototype).sort(), [
    "applyMoves",
    "constructor",
    "height",
    "isSolved",
    "slideTile",
    "tiles",
    "toString",
    "width",
  ]);
});

test("a board slides, and its tiles are a copy", () => {
  const board = Board.solved(3, 2);
  board.tiles[0] = 9;
  assert.deepEqual(
    [board.width, board.height, board.tiles],
    [3, 2, Uint16Array.of(1, 2, 3, 4, 5, 0)],
  );
  assert.deepEqual(
    [1, 0, 4].map((tile) => board.slideTile(tile)),
    [0, 0, 2],
  );
  assert.deepEqual([`${board}`, board.isSolved()], ["1 2 3/0 4 5", false]);
  refuses("illegal-move", () => board.applyMoves("L3"));
  board.applyMoves("L2");
  assert.ok(board.isSolved());
});

test("a seed gives the same board as in Rust, and no seed a new one", () => {
  assert.equal(`${Board.shuffled(5, 3, 2 ** 32 - 1)}`, "10 4 2 13 1/0 8 6 7 14/11 3 5 9 12");
  assert.notEqual(`${Board.shuffled(6, 6)}`, `${Board.shuffled(6, 6)}`);
  assert.ok(Board.walked(4, 4, 0).isSolved());
});

test("arguments that make no sense are refused with a code", () => {
  const board = Board.solved(4, 4);
  for (const odd of [Number.NaN, 2.5, -1, Number.POSITIVE_INFINITY, "4", null, 4n, {}, [4], true]) {
    refuses("bad-argument", () => Board.solved(odd, 4));
    refuses("bad-argument", () => Board.shuffled(4, odd));
    refuses("bad-argument", () => Board.shuffled(4, 4, odd));
    refuses("bad-argument", () => Board.walked(4, 4, odd));
    refuses("bad-argument", () => board.slideTile(odd));
  }
  for (const notText of [undefined, 12, ["R"]]) {
    refuses("bad-argument", () => Board.parse(notText));
    refuses("bad-argument", () => board.applyMoves(notText));
  }
  refuses("bad-argument", () => new Board());
  refuses("bad-shape", () => Board.solved(1, 4));
  refuses("unsolvable", () => Board.parse("2 1/3 0"));
  assert.ok(board.isSolved());
});

test("huge numbers do not wrap around", () => {
  const board = Board.solved(4, 4);
  for (const side of [21, 260, 2 ** 32 + 4, 1e300])
    refuses("too-large", () => Board.solved(side, 4));
  for (const steps of [1_000_001, 2 ** 32 + 4])
    refuses("too-large", () => Board.walked(4, 4, steps));
  for (const tile of [16, 2 ** 16 + 15, 2 ** 32 + 15])
    refuses("bad-argument", () => board.slideTile(tile));
  refuses("bad-argument", () => Board.shuffled(4, 4, 2 ** 32));
  refuses("too-large", () => board.applyMoves("R999999999999"));
});
