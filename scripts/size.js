// Prints the gzipped size of each file that the game loads, and checks the totals against ceilings.

import { loadedFiles, totals } from "./sizes.js";

// A few percent above the sizes in docs/performance.md, as these vary with the tools' versions.
const CEILINGS = { firstMove: 52_500, everything: 830_000 };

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
if (firstMove > CEILINGS.firstMove || everything > CEILINGS.everything) {
  // Outside CI the cause may be another compiler, and not the change that is being tested.
  if (process.env.CI) process.exitCode = 1;
  const level = process.env.CI ? "Error" : "Warning (an error in CI)";
  console.error(`${level}: the download is over a ceiling in scripts/size.js.`);
}
