// Reads www/languages, and checks that every language has all that the game says.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { appFiles, readSources } from "./sources.js";

const DEFAULT = "en";
/** The phrases that the scripts say themselves. */
const IN_SCRIPT = [
  "Tags",
  "Downloading",
  "GameLoadFailed",
  "LoadFailed",
  "NoStorage",
  "TooOld",
  "TryAgain",
  "Crashed",
  "CarryOn",
  "PageTitle",
  "ShortName",
  "SwitchTo",
];

const FIRST_SCREEN = "www/game.html";
const OPENING_LAYERS = ["src/text", "src/board", "src/opening"];
/** They are a third of what the opening can say, and it does without them until they come. */
const NAME_LISTS = /^Name(Adjectives|Nouns|Ornaments)$/;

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
  const used = new Set([
    ...IN_SCRIPT,
    ...inCode("src").filter((name) => languages[0].phrases.has(name)),
    ...[FIRST_SCREEN, ...appFiles(".html")].flatMap(inMarkup),
    ...inLevels(),
  ]);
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
 * @param {Language} language
 * @param {(name: string) => boolean} [isWanted]
 * @returns {string} JSON, sorted by name, which is how the game finds a phrase
 */
export function shippedPhrases({ phrases }, isWanted = () => true) {
  const names = [...phrases.keys()].filter(isWanted).sort();
  return JSON.stringify(Object.fromEntries(names.map((name) => [name, phrases.get(name)])));
}

/**
 * @param {Language[]} languages
 * @param {string[]} urls of each one's file
 * @param {Buffer} opening its wasm, which holds the name of each phrase that it can say
 * @returns {string} the source of `generated:languages`
 */
export function indexModule(languages, urls, opening) {
  const wanted = new Set([...IN_SCRIPT, ...inMarkup(FIRST_SCREEN), ...saidBy(opening)]);
  const entries = languages.map((language, index) => {
    const phrases = shippedPhrases(language, (name) => wanted.has(name));
    // A bundler finds a file only through a URL that is written out in this way.
    const url = `() => new URL("${urls[index]}", import.meta.url)`;
    return `{ tag: "${language.tag}", url: ${url}, phrases: ${phrases} }`;
  });
  return `export default [${entries}]`;
}

/**
 * @param {Buffer} wasm
 * @returns {string[]}
 */
function saidBy(wasm) {
  // Its strings run together, so "Up" is there for "ArrowUp". Its source tells most such apart.
  const named = OPENING_LAYERS.flatMap(inCode);
  return named.filter((name) => wasm.includes(name) && !NAME_LISTS.test(name));
}

/**
 * @param {string} file
 * @returns {Map<string, string>}
 */
function parse(file) {
  const lines = file.replace(/\r?\n +/g, " ").matchAll(/^(\w+) *=(.*)$/gm);
  return new Map(Array.from(lines, ([, name, text]) => [name, text.trim()]));
}

/**
 * @param {string} folder
 * @returns {string[]} what the Rust there names as phrases, and some other types' constants too
 */
function inCode(folder) {
  return readSources(folder, ".rs").match(/(?<=(Phrase|Self)::)\w+/g) ?? [];
}

/** @type {(file: string) => string[]} */
const inMarkup = (file) =>
  readFileSync(file, "utf8").match(/(?<=data-(?:text|label|alt)=")\w+/g) ?? [];

/** @returns {string[]} */
function inLevels() {
  const levels = readFileSync("www/features/trail.levels.txt", "utf8").replace(/^#.*/gm, "");
  return levels.match(/\b[A-Z][a-z]\w*/g) ?? [];
}
