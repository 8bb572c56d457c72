import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { Board, init, solve } from "../../dist/huarong.js";

const HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
const FOREVER = { timeLimitMs: Number.POSITIVE_INFINITY };

function assertSolves(text, { moves }) {
  const board = Board.parse(text);
  board.applyMoves(moves);
  assert.ok(board.isSolved(), text);
}

test("solve rejects before init, and for arguments that make no sense", async () => {
  await assert.rejects(solve(), { code: "not-ready" });
  await init();
  const board = Board.solved(3, 3);
  for (const notBoard of [undefined, null, "1 2/3 0", {}, Object.create(Board.prototype)]) {
    await assert.rejects(solve(notBoard), { code: "bad-argument" });
  }
  for (const timeLimitMs of [-1, Number.NaN, "5", null]) {
    await assert.rejects(solve(board, { timeLimitMs }), { code: "bad-argument" });
  }
  await assert.rejects(solve(board, { signal: {} }), { code: "bad-argument" });
});

test("the answer is for the board as it was, which is left alone", async () => {
  const board = Board.parse("1 2 3/4 5 6/0 7 8");
  const solving = solve(board, FOREVER);
  board.slideTile(4);
  assert.deepEqual(await solving, { moves: "L2", length: 2, optimal: true });
  assert.equal(`${board}`, "1 2 3/0 5 6/4 7 8");
  assert.deepEqual(await solve(Board.solved(20, 20)), { moves: "", length: 0, optimal: true });
});

test("calls at once each get their own answer, even with no time", async () => {
  const boards = [2, 4, 5, 9, 20].map((side) => Board.shuffled(side, 22 - side, side));
  for (const timeLimitMs of [0, 60]) {
    const answers = await Promise.all(boards.map((board) => solve(board, { timeLimitMs })));
    for (const [index, board] of boards.entries()) assertSolves(`${board}`, answers[index]);
  }
});

test("a board too hard to prove in time is solved all the same", async () => {
  const answer = await solve(Board.parse(HARDEST), { timeLimitMs: 100 });
  assertSolves(HARDEST, answer);
  assert.equal(answer.optimal, false);
});

// The process would never end if an aborted search went on.
test("an abort rejects with its reason, stops the search and disturbs no other", async () => {
  const hardest = Board.parse(HARDEST);
  const isReason = (reason) => reason === "enough";
  await assert.rejects(solve(hardest, { signal: AbortSignal.abort("enough") }), isReason);

  const controller = new AbortController();
  const { signal } = controller;
  const endless = solve(hardest, { ...FOREVER, signal });
  const other = await solve(Board.parse("8 6 7/2 5 4/3 0 1"), { ...FOREVER, signal });
  assert.equal(other.length, 31);
  setTimeout(() => controller.abort("enough"));
  await assert.rejects(endless, isReason);
  assert.deepEqual(getEventListeners(signal, "abort"), []);
});
