// Fills in index.html, as the hosted page and as the game in one file.

import { readFileSync } from "node:fs";
import { bundleAsEs5, minifiedHtml } from "./bundle.js";
import { expectCount } from "./expect.js";

const PRELOAD = '"{{preload}}"';
const SCRIPT = '"{{page}}"';
/** Link previews need an absolute address for their picture. */
const SITE_URL = (process.env.SITE_URL ?? "").replace(/([^/])$/, "$1/");

/**
 * @param {string} page
 * @param {string | RegExp} slot which the page must have once
 * @param {string} value
 * @returns {string}
 */
function fill(page, slot, value) {
  const parts = page.split(slot);
  expectCount(`${slot} in the page`, parts.length - 1, 1);
  return parts.join(value);
}

/**
 * @param {string} path
 * @param {import("./languages.js").Language[]} languages
 * @returns {Promise<string>} the page, with what both kinds share filled in
 */
export async function readPage(path, languages) {
  // Trunk leaves its order for the game's module in the page.
  let page = fill(await minifiedHtml(path), /<link data-trunk[^>]*>/, "");
  const words = languages.map(
    ({ tag, phrases }) => `<span lang="${tag}">${phrases.get("TooOld")}</span>`,
  );
  page = fill(page, "{{too-old-words}}", words.join("<br>"));
  return fill(page, '"{{too-old}}"', await bundleAsEs5("www/js/too-old.js"));
}

/**
 * @param {string} page
 * @param {{ preload: string, script: string }} release
 * @returns {string}
 */
export function hostedPage(page, { preload, script }) {
  const named = fill(fill(page, PRELOAD, preload), "{{site}}", encodeURI(SITE_URL));
  // HTML does not need these end tags, and the first move waits for every byte.
  return fill(fill(named, "</body></html>", ""), SCRIPT, script);
}

/**
 * @param {string} page
 * @param {string} script with its files inline
 * @param {string} fontLicence which must travel with the font
 * @returns {string}
 */
export function standalonePage(page, script, fontLicence) {
  const namesAnotherFile = /<(link|meta)[^>]*(\{\{|late\/)[^>]*>/g;
  const icon = encodeURIComponent(readFileSync("www/site/icon.svg", "utf8").trim());
  const alone = fill(page, `<script>${PRELOAD}</script>`, "");
  return fill(
    fill(alone, "late/icon.svg", `data:image/svg+xml,${icon}`).replace(namesAnotherFile, ""),
    SCRIPT,
    script,
  ).concat(`\n<!--\n${fontLicence.replace(/-{2,}/g, "")}-->\n`);
}
