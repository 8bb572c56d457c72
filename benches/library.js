// Times the JavaScript API in Node.js, the crate and the command.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { randomGame } from "./games.js";
import { printRow, timeRow } from "./table.js";

/** 13×13 has about ten times the cells of 4×4. */
const SIDES = [4, 13];
const REPEATS = 1000;

/** @type {typeof import("../www/huarong.js")} */
const library = await import(`${pathToFileURL(resolve("dist/huarong.js"))}`);
await library.init();
const { Board, solve } = library;

/**
 * @param {(count: number) => unknown} work
 * @param {number} [repeats]
 * @returns {Promise<number>} the milliseconds that it takes once
 */
async function timed(work, repeats = REPEATS) {
  const started = performance.now();
  for (let count = 0; count < repeats; count += 1) await work(count);
  return (performance.now() - started) / repeats;
}

await timeRow("API", "Shuffle, 4×4 and 13×13", SIDES, (side) =>
  timed((seed) => Board.shuffled(side, side, seed)),
);
await timeRow("API", "Write and parse, 4×4 and 13×13", SIDES, (side) => {
  const board = Board.shuffled(side, side, 1);
  return timed(() => Board.parse(`${board}`));
});
await timeRow("API", "Parse and play, 200 and 2,000 moves", [200, 2000], (count) => {
  const { board, moves } = randomGame(4, count);
  return timed(() => Board.parse(board).applyMoves(moves));
});
await timeRow("API", "A first solution, 4×4 and 13×13", SIDES, (side) =>
  timed((seed) => solve(Board.shuffled(side, side, seed), { timeLimitMs: 0 }), 20),
);
await timeRow("API", "Prove 10 and 100 shuffles of 4×4", [10, 100], async (count) => {
  const prove = (/** @type {number} */ seed) =>
    solve(Board.shuffled(4, 4, seed), { timeLimitMs: Infinity });
  return count * (await timed(prove, count));
});

const command = "bench --quiet --profile fast --bench library".split(" ");
for (const line of execFileSync("cargo", command, { encoding: "utf8" }).trim().split("\n")) {
  const [work, ...times] = line.split("\t");
  printRow("crate", work, times.map(Number));
}

/**
 * @param {string} verb
 * @param {number} posts in the blog
 * @returns {Promise<number>} for a first run and an update together
 */
async function commandMs(verb, posts) {
  const blog = mkdtempSync(join(tmpdir(), "huarong-"));
  mkdirSync(join(blog, "content"));
  writeFileSync(join(blog, "hugo.toml"), "");
  for (let post = 0; post < posts; post += 1) writeFileSync(join(blog, `content/${post}.md`), "Hi");
  const ms = await timed(() => execFileSync("node", ["cli/huarong.js", verb, blog]), 2);
  rmSync(blog, { recursive: true });
  return 2 * ms;
}

for (const verb of ["add", "copy"]) {
  const work = `huarong ${verb} and an update, 100 and 1,000 posts`;
  await timeRow("command", work, [100, 1000], (posts) => commandMs(verb, posts));
}
