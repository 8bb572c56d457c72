// Measures the solver's wasm build: on each TSV file in the arguments, and on random large boards.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import loadBoard, { Board } from "#board";
import loadSolver, { JobQueue, readSolution, solveRequest } from "#solver";

const DEFAULT_LIMIT_MS = 1000;
/** For boards that can be proved. Those that need 80 moves take longer. */
const PROOF_LIMIT_MS = Number(process.env.PROOF_LIMIT_MS ?? 5000);
const RANDOM_BOARDS = 10;
const SAMPLE_BOARDS = 20_000;
const LONG_LIMIT_MS = 10_000;
/** Each row's side, time limit and longest mean solution that passes. */
const SHUFFLES = [
  [6, DEFAULT_LIMIT_MS, 195],
  [6, LONG_LIMIT_MS, 189],
  [8, DEFAULT_LIMIT_MS, 540],
  [10, DEFAULT_LIMIT_MS, 1150],
  [20, DEFAULT_LIMIT_MS, 11_000],
];
const EASY_BOARDS = 30;

/** @typedef {{ length: number, optimal: boolean, nodes: number, ms: number }} Run */

/**
 * @param {string} folder
 * @param {string} stem
 * @returns {{ module_or_path: Buffer<ArrayBuffer> }}
 */
function wasmIn(folder, stem) {
  const name = readdirSync(folder).find((file) => file.startsWith(stem));
  return { module_or_path: readFileSync(`${folder}/${name}`) };
}

await loadBoard(wasmIn("dist/late", "board"));
const { memory } = await loadSolver(wasmIn("dist/late", "solver"));
const present = { queue: new JobQueue(), solveRequest, readSolution };

/**
 * @param {string} checkout another build of this project
 * @returns {Promise<typeof present>}
 */
async function solverOf(checkout) {
  const bindings = await import(`${pathToFileURL(resolve(checkout, "target/bindings/solver.js"))}`);
  await bindings.default(wasmIn(resolve(checkout, "dist/late"), "solver"));
  return { ...bindings, queue: new bindings.JobQueue() };
}

/**
 * Solves a board, and checks that the moves reach the goal.
 * @param {string} text
 * @param {number} limitMs
 * @param {typeof present} [solver]
 * @returns {Run}
 */
function run(text, limitMs, solver = present) {
  const { queue, solveRequest, readSolution } = solver;
  const board = Board.parse(text);
  const started = performance.now();
  queue.receive(solveRequest(0, board.width(), board.tiles(), limitMs), started);
  for (;;) {
    const reply = queue.step(performance.now());
    const solution = reply && readSolution(reply);
    if (!solution) continue;
    const found = JSON.parse(solution);
    const ms = performance.now() - started;
    board.applyMoves(found.moves);
    if (!board.isSolved()) throw new Error(`The answer does not solve ${text}`);
    return { ...found, ms };
  }
}

/**
 * @param {string[]} boards
 * @returns {number[]} the milliseconds that each takes natively
 */
function runNatively(boards) {
  const command = `bench --quiet --profile fast --bench solver -- ${PROOF_LIMIT_MS}`.split(" ");
  const output = execFileSync("cargo", command, { input: boards.join("\n"), encoding: "utf8" });
  return output.trim().split("\n").map(Number);
}

/** @type {(values: number[]) => number} */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @type {(label: string, figure: string) => void} */
const print = (label, figure) => console.log(`  ${label.padEnd(22)}${figure}`);

/**
 * @param {Run[]} runs
 * @param {string} baseline
 * @param {number} [target] the longest mean that passes
 * @returns {void}
 */
function printLengths(runs, baseline, target = Infinity) {
  const mean = sum(runs.map(({ length }) => length)) / runs.length;
  print("mean length", `${mean.toFixed(2)} (${baseline})${mean > target ? "  MISS" : ""}`);
  print("slowest", `${Math.max(...runs.map(({ ms }) => ms)).toFixed(0)} ms`);
}

/**
 * The first board is solved twice beforehand: the difference is what the tables cost.
 * @param {string[]} boards
 * @returns {Run[]}
 */
function prove(boards) {
  const all = [boards[0], boards[0], ...boards];
  const [cold, warm, ...runs] = all.map((board) => run(board, PROOF_LIMIT_MS));
  const [nativeCold, nativeWarm, ...nativeMs] = runNatively(all);
  const [wasm, native] = [sum(runs.map(({ ms }) => ms)), sum(nativeMs)];
  const tables = [cold.ms - warm.ms, nativeCold - nativeWarm].map(Math.round);
  print("first use adds", `${tables[0]} ms (native ${tables[1]} ms)`);
  print("nodes", `${(sum(runs.map(({ nodes }) => nodes)) / 1e6).toFixed(1)} million`);
  const ratio = (wasm / native).toFixed(2);
  print("time", `${wasm.toFixed(0)} ms (native ${native.toFixed(0)} ms, ratio ${ratio})`);
  return runs;
}

/**
 * The builds take turns at each board, so that a busy machine slows both alike.
 * @param {string[]} boards
 * @param {typeof present} before
 * @returns {void}
 */
function compare(boards, before) {
  run(boards[0], PROOF_LIMIT_MS, before);
  const pairs = boards.map((board) =>
    [present, before].map((solver) => run(board, PROOF_LIMIT_MS, solver)),
  );
  const [now, then] = [0, 1].map((build) => sum(pairs.map((pair) => pair[build].ms)));
  print(
    "against BEFORE",
    `${now.toFixed(0)} ms (before ${then.toFixed(0)} ms, ratio ${(now / then).toFixed(2)})`,
  );
}

const solverBefore = process.env.BEFORE ? await solverOf(process.env.BEFORE) : undefined;

/**
 * @param {Record<string, string>[]} rows
 * @returns {void}
 */
function measureBoards(rows) {
  const boards = rows.map((row) => row.board);
  const published = rows.map((row) => Number(row.optimal));
  const canProve = Board.parse(boards[0]).tiles().length <= 16;
  const limitMs = canProve ? PROOF_LIMIT_MS : Number(process.env.LIMIT_MS ?? DEFAULT_LIMIT_MS);
  print("boards", `${boards.length}, at most ${limitMs} ms each`);

  const runs = canProve ? prove(boards) : boards.map((board) => run(board, limitMs));
  if (canProve && solverBefore) compare(boards, solverBefore);
  printLengths(runs, `published ${(sum(published) / published.length).toFixed(2)}`);
  const excess = runs.map(({ length }, index) => length - published[index]);
  print("as short as published", `${excess.filter((moves) => moves === 0).length}`);
  print("proved shortest", `${runs.filter(({ optimal }) => optimal).length}`);
  const wrong = excess.findIndex((moves, index) => moves < 0 || (moves > 0 && runs[index].optimal));
  if (wrong >= 0) throw new Error(`The answer contradicts the file for ${boards[wrong]}`);
}

/**
 * Compares the solutions of a sample of one size with what is published for all of its boards.
 * @param {Record<string, string>} row
 * @returns {void}
 */
function measureSample({ size, mean, diameter }) {
  const [width, height] = size.split("x").map(Number);
  const lengths = Array.from(
    { length: SAMPLE_BOARDS },
    (_, seed) => run(Board.shuffled(width, height, seed).text(), Number.POSITIVE_INFINITY).length,
  );
  const found = `mean ${(sum(lengths) / lengths.length).toFixed(2)}, longest ${Math.max(...lengths)}`;
  print(size, `${found} (published for all: ${mean}, ${diameter})`);
}

for (const path of process.argv.slice(2)) {
  const lines = readFileSync(path, "utf8").trim().split(/\r?\n/);
  const [header, ...table] = lines.map((line) => line.split("\t"));
  const rows = table.map((cells) => Object.fromEntries(header.map((name, n) => [name, cells[n]])));
  console.log(basename(path));
  if (header.includes("optimal")) measureBoards(rows);
  else if (header.includes("diameter")) rows.forEach(measureSample);
  else throw new Error(`${path} has neither an "optimal" nor a "diameter" column.`);
}
for (const [side, limitMs, target] of SHUFFLES) {
  console.log(`${side}×${side}: ${RANDOM_BOARDS} shuffles, at most ${limitMs} ms each`);
  const runs = Array.from({ length: RANDOM_BOARDS }, (_, seed) =>
    run(Board.shuffled(side, side, seed).text(), limitMs),
  );
  printLengths(runs, `target ${target}`, target);
}
for (const side of [15, 20]) {
  console.log(`${side}×${side}: ${EASY_BOARDS} easy deals, at most ${DEFAULT_LIMIT_MS} ms each`);
  const runs = Array.from({ length: EASY_BOARDS }, (_, seed) =>
    run(Board.walked(side, side, side * side, seed).text(), DEFAULT_LIMIT_MS),
  );
  printLengths(runs, `the walk ${side * side}`, side * side);
}
console.log(`Ten 6×6 calls at once, ${LONG_LIMIT_MS} ms each, begun a second apart`);
for (let ticket = 0; ticket < 10 || !present.queue.isIdle(); ticket++) {
  const [board, started] = [Board.shuffled(6, 6, ticket), performance.now()];
  if (ticket < 10)
    present.queue.receive(solveRequest(ticket, 6, board.tiles(), LONG_LIMIT_MS), started);
  while (performance.now() < started + 1000) present.queue.step(performance.now());
}
console.log(`Memory: ${(memory.buffer.byteLength / 2 ** 20).toFixed(1)} MiB at most (target 64)`);
