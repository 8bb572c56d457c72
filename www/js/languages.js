// Which language to download. It is decided here, as the download must not wait for the wasm.

import LANGUAGES from "generated:languages";
import { file } from "./download.js";
import { storage } from "./storage.js";

/** @typedef {(typeof LANGUAGES)[number]} Language */

const loaders = new Map(
  LANGUAGES.map((language) => [
    language.tag,
    file(language.url, async (response) => {
      const phrases = await response.json();
      if (phrases.Tags !== language.phrases.Tags) throw new Error("Wrong file");
      language.phrases = phrases;
      return asLines(phrases);
    }),
  ]),
);

/**
 * @param {Record<string, string>} phrases
 * @returns {string} as Rust reads them
 */
export function asLines(phrases) {
  return Object.entries(phrases)
    .map((entry) => entry.join("="))
    .join("\n");
}

/**
 * @param {string} tag such as `zh-CN`
 * @returns {Language | undefined}
 */
function serving(tag) {
  const [primary] = tag.trim().toLowerCase().split(/[-_]/);
  return LANGUAGES.find((language) => language.phrases.Tags.split(" ").includes(primary));
}

/**
 * @param {Element} element
 * @returns {Language | undefined} the one that serves its `lang` attribute, if it has one
 */
export function askedLanguage(element) {
  const tag = element.getAttribute("lang")?.trim();
  return tag ? (serving(tag) ?? LANGUAGES[0]) : undefined;
}

/** @returns {Language[]} all of them, the one that suits the browser first */
export function languages() {
  const preferred = navigator.languages.map(serving).find(Boolean) ?? LANGUAGES[0];
  return [...new Set([preferred, ...LANGUAGES])];
}

/**
 * The language that the game will want. If this is wrong, the game asks for another.
 * @param {Element} element
 * @returns {Language}
 */
export function expectedLanguage(element) {
  const chosen = storage()?.getItem("huarong:2:setting:language");
  return askedLanguage(element) ?? LANGUAGES.find(({ tag }) => tag === chosen) ?? languages()[0];
}

/**
 * @param {string} tag
 * @returns {Promise<string>} all of its phrases
 */
export async function loadLanguage(tag) {
  return (await loaders.get(tag)?.()) ?? "";
}
