import { execFileSync } from "node:child_process";

const FEATURES = [
  "bulk-memory",
  "multivalue",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
].map((name) => `--enable-${name}`);
/** Each top-level item of a module's text starts on a line of its own. */
export const ITEM_START = "\n (";

/**
 * @param {string} tool
 * @param {...string} parameters
 * @returns {string} what it printed
 */
export function binaryen(tool, ...parameters) {
  return execFileSync(tool, [...parameters, ...FEATURES], { encoding: "utf8", maxBuffer: 2 ** 28 });
}

/**
 * Stops the build if a rewrite did not find what it was written for.
 * @param {string} what
 * @param {number} found
 * @param {number} expected
 * @returns {void}
 */
export function expectCount(what, found, expected) {
  if (found !== expected || found === 0)
    throw new Error(`Found ${found} ${what}, and expected ${expected || "some"}.`);
}
