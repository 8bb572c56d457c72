// Reads www/languages, and checks that every language has all that the game says.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

const DEFAULT = "en";
/** The phrases that huarong.js holds for every language, as www/js/build.d.ts lists them. */
const IN_SCRIPT = [
  "Downloading",
  "GameLoadFailed",
  "TooOld",
  "TryAgain",
  "Crashed",
  "CarryOn",
  "ShortName",
  "SwitchTo",
];

/** @typedef {{ tag: string, phrases: Map<string, string> }} Language */

/**
 * @param {string} [folder]
 * @returns {Language[]} the default first
 * @throws if a language lacks a phrase or a slot, or has one that nothing uses
 */
export function readLanguages(folder = "www/languages") {
  const tags = new Set([
    DEFAULT,
    ...readdirSync(folder)
      .sort()
      .map((name) => basename(name, ".txt")),
  ]);
  const snippets = readFileSync("www/snippets.txt", "utf8");
  const languages = [...tags].map((tag) => ({
    tag,
    phrases: parse(`${readFileSync(join(folder, `${tag}.txt`), "utf8")}\n${snippets}`),
  }));
  const used = new Set(Object.values(usedPhrases()).flat());
  /** @type {(text?: string) => string} */
  const slots = (text = "") => `${[...new Set(text.match(/\{\d+\}/g))].sort()}`;
  const faults = languages.flatMap(({ tag, phrases }) =>
    [...new Set([...used, ...phrases.keys()])].flatMap((name) => {
      if (!phrases.get(name)) return `${tag}.txt lacks ${name}.`;
      if (!used.has(name)) return `${tag}.txt has ${name}, which nothing uses.`;
      const isSame = slots(phrases.get(name)) === slots(languages[0].phrases.get(name));
      return isSame ? [] : `${tag}.txt gives ${name} other slots than ${DEFAULT}.txt does.`;
    }),
  );
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return languages;
}

/**
 * Joined, the two have the code's phrases together and in order, which is how the code finds them.
 * So of those only the first keeps its name, and any that the markup asks for.
 * @param {Language} language
 * @returns {string[]} the file for the first screen, and the one that comes with the late code
 */
export function shippedTexts({ phrases }) {
  const { firstMarkup, firstCode, lateCode, lateMarkup } = usedPhrases();
  const first = new Set([...firstMarkup.filter((name) => !firstCode.includes(name)), ...firstCode]);
  const late = new Set([...lateCode, ...lateMarkup.filter((name) => !first.has(name))]);
  const named = new Set([firstCode[0], ...firstMarkup, ...lateMarkup]);
  return [first, late].map((names) =>
    Array.from(names, (name) => `${named.has(name) ? name : ""}=${phrases.get(name)}\n`).join(""),
  );
}

/**
 * @param {Language[]} languages
 * @param {string[][]} urls of each one's files
 * @returns {string} the source of `generated:languages`
 */
export function indexModule(languages, urls) {
  const entries = languages.map(({ tag, phrases }, index) => {
    const serves = phrases.get("Tags")?.split(" ");
    const inScript = Object.fromEntries(IN_SCRIPT.map((name) => [name, phrases.get(name)]));
    // A bundler finds a file only through a URL that is written out in this way.
    const files = urls[index].map(
      (url) => `() => new URL(${JSON.stringify(url)}, import.meta.url)`,
    );
    return `{ files: [${files}], ${JSON.stringify({ tag, serves, phrases: inScript }).slice(1)}`;
  });
  return `export default [${entries}]`;
}

/** @returns {string} the trail's levels, less their comments */
export function readLevels() {
  return readFileSync("www/levels.txt", "utf8").replace(/^(#.*)?\r?\n/gm, "");
}

/**
 * @param {string} file
 * @returns {Map<string, string>}
 */
function parse(file) {
  const lines = file.replace(/\r?\n +/g, " ").matchAll(/^(\w+) *=(.*)$/gm);
  return new Map(Array.from(lines, ([, name, text]) => [name, text.trim()]));
}

/** @returns {Record<"script" | `${"first" | "late"}${"Code" | "Markup"}`, string[]>} their names */
function usedPhrases() {
  const listed = readFileSync("src/text/phrase.rs", "utf8")
    .replace(/\/\/.*/g, "")
    .split("\nphrases! {")[1];
  /** @type {(list: string) => string[]} */
  const inCode = (list) => listed.split(` ${list} {`)[1].split("}")[0].match(/\w+/g) ?? [];
  /** @type {(path: string) => string[]} */
  const inMarkup = (path) =>
    readFileSync(path, "utf8").match(/(?<=data-(?:text|label|alt)=")\w+/g) ?? [];
  return {
    script: ["Tags", ...IN_SCRIPT],
    firstCode: inCode("first"),
    firstMarkup: inMarkup("www/game.html"),
    lateCode: inCode("late"),
    lateMarkup: [...inMarkup("www/late.html"), ...(readLevels().match(/\b[A-Z][a-z]\w*/g) ?? [])],
  };
}
