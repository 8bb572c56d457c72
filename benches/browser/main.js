// Measures dist/ in Chromium. The arguments name the benchmarks to run, and all run by default.

import { contest } from "./contest.js";
import { features } from "./features.js";
import { shutDown } from "./harness.js";
import { idle } from "./idle.js";
import { load } from "./load.js";
import { longGame } from "./long-game.js";
import { memory } from "./memory.js";
import { moves } from "./moves.js";
import { paste } from "./paste.js";
import { review } from "./review.js";
import { year } from "./year.js";

const wanted = process.argv.slice(2);
try {
  const all = [load, features, review, moves, idle, longGame, contest, paste, year, memory];
  for (const benchmark of all) {
    if (wanted.length === 0 || wanted.includes(benchmark.name)) await benchmark();
  }
} finally {
  await shutDown();
}
