// Measures dist/ in Chromium. The arguments name the benchmarks to run, and all run by default.

import { contest } from "./contest.js";
import { shutDown } from "./harness.js";
import { idle } from "./idle.js";
import { load } from "./load.js";
import { longGame } from "./long-game.js";
import { memory } from "./memory.js";
import { moves } from "./moves.js";
import { paste } from "./paste.js";
import { year } from "./year.js";

const wanted = process.argv.slice(2);
try {
  for (const benchmark of [load, moves, idle, longGame, contest, paste, year, memory]) {
    if (wanted.length === 0 || wanted.includes(benchmark.name)) await benchmark();
  }
} finally {
  await shutDown();
}
