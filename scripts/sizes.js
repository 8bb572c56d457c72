import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** The font is not among them: the board is drawn without it. */
const FOR_FIRST_MOVE = /^(index\.html|huarong\.js|game-\w+\.wasm)$/;
const NEVER_LOADED = /standalone|example|preview|licence|\.d\.ts$|^package\.json$/;

/** @typedef {{ name: string, gzipped: Buffer, isForFirstMove: boolean }} Shipped */

/** @returns {Shipped[]} each file of dist/ that the game ever loads */
export function loadedFiles() {
  const names = readdirSync("dist", { recursive: true, encoding: "utf8" }).sort();
  const files = names
    .filter((name) => name.includes(".") && !NEVER_LOADED.test(name))
    .map((name) => ({ name, gzipped: gzipSync(readFileSync(join("dist", name)), { level: 9 }) }));
  // A visitor loads one language, and the largest is counted.
  const [words] = files
    .filter(({ name }) => name.startsWith("words-"))
    .sort((a, b) => b.gzipped.length - a.gzipped.length);
  return files.map((file) => ({
    ...file,
    isForFirstMove: file === words || FOR_FIRST_MOVE.test(file.name),
  }));
}

/**
 * @param {Shipped[]} files
 * @returns {{ firstMove: number, everything: number }} gzipped bytes
 */
export function totals(files) {
  /** @type {(files: Shipped[]) => number} */
  const sum = (files) => files.reduce((bytes, file) => bytes + file.gzipped.length, 0);
  return { firstMove: sum(files.filter((file) => file.isForFirstMove)), everything: sum(files) };
}
