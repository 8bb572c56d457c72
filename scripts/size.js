// Prints the gzipped size of each file that the game loads, and fails over a ceiling.

import { loadedFiles, totals } from "./sizes.js";

// Just above the current sizes, so that growth is a decision.
const CEILINGS = { firstMove: 135_100, everything: 551_000 };

/** @type {(label: string, bytes: number) => void} */
const print = (label, bytes) =>
  console.log(`${(bytes / 1000).toFixed(1).padStart(7)} KB  ${label}`);

const files = loadedFiles();
for (const { name, gzipped, isForFirstMove } of files) {
  print(isForFirstMove ? `${name} *` : name, gzipped.length);
}
const { firstMove, everything } = totals(files);
print(`* needed for the first move (ceiling ${CEILINGS.firstMove / 1000} KB)`, firstMove);
print(`everything (ceiling ${CEILINGS.everything / 1000} KB)`, everything);
if (firstMove > CEILINGS.firstMove || everything > CEILINGS.everything) process.exit(1);
