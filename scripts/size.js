// Prints the gzipped size of each file in dist/, and fails if the first move needs too much.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const CEILING_BYTES = 170_000;

/**
 * @param {string} label
 * @param {number} bytes
 * @returns {void}
 */
function print(label, bytes) {
  console.log(`${(bytes / 1000).toFixed(1).padStart(7)} KB  ${label}`);
}

let firstMoveBytes = 0;
for (const name of readdirSync("dist", { recursive: true, encoding: "utf8" }).sort()) {
  const path = join("dist", name);
  if (!statSync(path).isFile()) continue;
  const bytes = gzipSync(readFileSync(path), { level: 9 }).length;
  const isNeeded = /\.(html|css|js|wasm)$/.test(name) && !/^late|^sw\.js$|standalone/.test(name);
  if (isNeeded) firstMoveBytes += bytes;
  print(isNeeded ? `${name} *` : name, bytes);
}
print(`* needed for the first move (ceiling ${CEILING_BYTES / 1000} KB)`, firstMoveBytes);
if (firstMoveBytes > CEILING_BYTES) process.exit(1);
