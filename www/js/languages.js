// Which language to download. It is decided here, as the download must not wait for the wasm.

import LANGUAGES from "generated:languages";
import { download, untilItWorks } from "./download.js";

/** @typedef {(typeof LANGUAGES)[number]} Language */

const SETTING_KEYS = ["huarong:2:setting:language", "huarong:1:setting:language"];

const loaders = new Map(
  LANGUAGES.map(({ tag, files }) => [
    tag,
    files.map((url) => untilItWorks(async () => (await download(url())).text())),
  ]),
);

/**
 * @param {string} tag such as `zh-CN`
 * @returns {Language | undefined}
 */
function serving(tag) {
  const [primary] = tag.trim().toLowerCase().split(/[-_]/);
  return LANGUAGES.find((language) => language.serves.includes(primary));
}

/**
 * @param {Element} [element]
 * @returns {Language | undefined} the one that serves its `lang` attribute, if it has one
 */
export function askedLanguage(element) {
  const tag = element?.getAttribute("lang")?.trim();
  return tag ? (serving(tag) ?? LANGUAGES[0]) : undefined;
}

/** @returns {Language[]} all of them, the one that suits the browser first */
export function languages() {
  const preferred = navigator.languages.map(serving).find(Boolean) ?? LANGUAGES[0];
  return [...new Set([preferred, ...LANGUAGES])];
}

/**
 * The language that the game will want. If this is wrong, the game asks for another.
 * @param {Element} [element]
 * @returns {Language}
 */
export function expectedLanguage(element) {
  /** @type {string | null | undefined} */
  let chosen;
  try {
    chosen = SETTING_KEYS.map((key) => localStorage.getItem(key)).find(Boolean);
  } catch {
    // Where storage is blocked, nothing has been chosen.
  }
  return askedLanguage(element) ?? LANGUAGES.find(({ tag }) => tag === chosen) ?? languages()[0];
}

/**
 * @param {string} tag
 * @param {"first" | "whole"} extent whether the first screen's phrases are enough
 * @returns {Promise<string>} the language's file
 */
export async function loadLanguage(tag, extent) {
  const parts = loaders.get(tag)?.slice(0, extent === "first" ? 1 : undefined) ?? [];
  return (await Promise.all(parts.map((load) => load()))).join("");
}
