import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Every character that the game can show by itself: ASCII and its accented neighbours, for typed
 * nicknames, and whatever the source holds outside its comment lines.
 * @returns {number[]} code points
 */
export function neededCodePoints() {
  const paths = ["src", "www/css", "www/languages"]
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
    )
    .filter((path) => /\.(rs|css|txt)$/.test(path));
  const source = [...paths, "www/game.html", "www/late.html"]
    .map((path) => readFileSync(path, "utf8").replace(/^(\s*\/\/|# ).*$/gm, ""))
    .join("");
  const latin = [...range(0x20, 0x7e), ...range(0xc0, 0xff)];
  // A browser draws this where it cuts a long name short.
  const used = Array.from(`${source}…`, (character) => character.codePointAt(0) ?? 0);
  return [...new Set([...latin, ...used.filter((codePoint) => codePoint > 0x7e)])].sort(
    (a, b) => a - b,
  );
}

/**
 * @param {number} first
 * @param {number} last
 * @returns {number[]}
 */
function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}
