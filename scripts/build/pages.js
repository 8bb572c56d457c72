// Fills in index.html, as the hosted page and as the game in one file.

import { readFile } from "node:fs/promises";
import { bundle, minifiedHtml } from "./bundle.js";

/** Link previews need an absolute address for their picture. */
const SITE_URL = (process.env.SITE_URL ?? "").replace(/([^/])$/, "$1/");

/**
 * @param {string} path
 * @returns {Promise<string>} the page, with what both kinds share filled in
 */
export async function readPage(path) {
  const icon = (await readFile("www/icon.svg", "utf8")).trim();
  const script = await bundle("www/js/page.js", "iife");
  return (await minifiedHtml(path))
    .replace("{{icon}}", `data:image/svg+xml,${encodeURIComponent(icon)}`)
    .replace('"{{page}}"', () => script);
}

/**
 * @param {string} page
 * @param {{ wasm: string, version: string }} release
 * @returns {string}
 */
export function hostedPage(page, { wasm, version }) {
  return page
    .replace("{{wasm}}", wasm)
    .replace("{{version}}", version)
    .replace("{{site}}", () => encodeURI(SITE_URL));
}

/**
 * @param {string} page
 * @param {string} module with its files inline
 * @param {string} fontLicence which must travel with the font
 * @returns {string}
 */
export function standalonePage(page, module, fontLicence) {
  const namesAnotherFile = /<(link|meta)[^>]*(\{\{|late\/)[^>]*>/g;
  const script = `<script type="module">${module}</script>`;
  return page
    .replace(namesAnotherFile, "")
    .replace(/<script type="module"[^>]*><\/script>/, () => script)
    .concat(`\n<!--\n${fontLicence.replace(/-{2,}/g, "")}-->\n`);
}
