import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** The font is not among them: the board is drawn without it. */
const FOR_FIRST_MOVE = /^(index\.html|opening-\w+\.wasm)$/;
const NEVER_LOADED = /standalone|example|preview|licence|\.d\.ts$|^package\.json$/;

/** @typedef {{ name: string, gzipped: Buffer, isForFirstMove: boolean }} Shipped */

/**
 * @param {string} [site] the folder of a build
 * @returns {Shipped[]} each file of it that the game ever loads
 */
export function loadedFiles(site = "dist") {
  const names = readdirSync(site, { recursive: true, encoding: "utf8" }).sort();
  return names
    .filter((name) => name.includes(".") && !NEVER_LOADED.test(name))
    .map((name) => ({
      name,
      gzipped: gzipSync(readFileSync(join(site, name)), { level: 9 }),
      isForFirstMove: FOR_FIRST_MOVE.test(name),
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
