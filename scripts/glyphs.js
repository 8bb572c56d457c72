import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Where the Chinese part's range begins. www/js/template.js has it too. */
const FIRST_CHINESE = 0x2e80;
const SHOWN_EARLY =
  /^(ShortName|Downloading|Rule|New|Hint|FullGame|Shuffle|Medium|Easy|Daily|GivenBoard) =.*/gm;

/**
 * The font is in two parts, so that a page in English need not load the Chinese characters. The
 * few that such a page shows, or a compact embed before it is touched, are with the Latin ones.
 * @returns {Record<string, number[]>} the code points of each file
 */
export function fontParts() {
  const english = readFileSync("www/languages/en.txt", "utf8");
  const early = readFileSync("www/languages/zh-Hans.txt", "utf8").match(SHOWN_EARLY);
  /** @type {(codePoint: number) => boolean} */
  const isShared = (codePoint) =>
    codePoint < FIRST_CHINESE || `${english}${early}`.includes(String.fromCodePoint(codePoint));
  const needed = neededCodePoints();
  return {
    "www/font/latin.woff2": needed.filter(isShared),
    "www/font/chinese.woff2": needed.filter((codePoint) => !isShared(codePoint)),
  };
}

/**
 * Every character that the game can show by itself: ASCII and its accented neighbours, for typed
 * nicknames, and whatever the source holds outside its comment lines.
 * @returns {number[]} code points
 */
export function neededCodePoints() {
  const paths = ["src", "www/css", "www/features", "www/languages"]
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
    )
    .filter((path) => /\.(rs|css|html|txt)$/.test(path));
  const source = [...paths, "www/game.html", "www/app.html"]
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
