// The markup, styles and font of a shadow root.

import ART from "generated:first-art";
import { artRules } from "./art.js";
import { expectedLanguage } from "./languages.js";

/** @typedef {CSSStyleSheet | HTMLStyleElement} Sheet */

/** @type {Sheet | undefined} */
let sheet;
/** @type {HTMLTemplateElement | undefined} */
let markup;
let hasFont = false;
/** @type {{ createHTML(html: string): string } | undefined} */
let policy;

/**
 * Replaces a shadow root's content, and gives it the styles, which also reserve the game's space.
 * @param {ShadowRoot} root
 * @param {Node} content
 * @returns {void}
 */
export function fill(root, content) {
  sheet ??= parseCss(GAME_CSS + artRules(ART));
  root.replaceChildren(content);
  addSheet(root, sheet, []);
}

/**
 * A browser's first layout and first canvas are by far its slowest, so they are made unseen while the
 * wasm downloads.
 * @param {ShadowRoot} root
 * @returns {void}
 */
export function warmUp(root) {
  if (markup) return;
  const game = /** @type {HTMLElement} */ (firstScreen().firstChild);
  translate(game, expectedLanguage(root.host).phrases);
  // The pixel font comes after the wasm, so as not to slow its download.
  game.style.cssText = "position:fixed;inset:0;font-family:system-ui";
  game.dataset.shape = "upright";
  root.appendChild(game).getBoundingClientRect();
  game.querySelector("canvas")?.getContext("2d")?.getImageData(0, 0, 1, 1);
  game.remove();
}

/**
 * Replaces a shadow root's content with the first screen.
 * @param {ShadowRoot} root
 * @returns {void}
 */
export function render(root) {
  // Later, so that the first layout is with the fonts that are warm.
  if (!hasFont) setTimeout(loadFont);
  hasFont = true;
  fill(root, firstScreen());
}

/**
 * @param {Element} game
 * @param {Record<string, string>} phrases
 * @returns {void}
 */
export function translate(game, phrases) {
  for (const element of game.querySelectorAll("[data-text],[data-label]")) {
    const { text, label } = /** @type {HTMLElement} */ (element).dataset;
    if (text) element.textContent = phrases[text];
    if (label) element.setAttribute("aria-label", phrases[label]);
  }
}

/** @returns {Node} */
function firstScreen() {
  markup ??= parseHtml(GAME_HTML);
  return markup.content.cloneNode(true);
}

/**
 * @param {ShadowRoot} root
 * @param {Sheet} added
 * @param {CSSStyleSheet[]} kept
 * @returns {void}
 */
export function addSheet(root, added, kept) {
  if (added instanceof Node) root.append(added.cloneNode(true));
  else root.adoptedStyleSheets = [...kept, added];
}

/**
 * A host's content security policy can block <style>, so that is only for Safari before 16.4.
 * @param {string} css
 * @returns {Sheet}
 */
export function parseCss(css) {
  if (!document.adoptedStyleSheets) {
    return Object.assign(document.createElement("style"), { textContent: css });
  }
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/**
 * @param {string} html
 * @returns {HTMLTemplateElement}
 */
export function parseHtml(html) {
  try {
    policy ??= trustedTypes.createPolicy("huarong", { createHTML: String });
  } catch {
    // A host that does not require Trusted Types takes plain text.
    policy = { createHTML: String };
  }
  return Object.assign(document.createElement("template"), { innerHTML: policy.createHTML(html) });
}

/**
 * Browsers ignore a font that is declared inside a shadow root.
 * @returns {void}
 */
function loadFont() {
  /** @type {(url: URL, unicodeRange?: string) => FontFace} */
  const part = (url, unicodeRange) =>
    new FontFace("Huarong Pixel", `url("${url}")`, { display: "swap", unicodeRange });
  const latin = part(new URL(FONT_FILE, import.meta.url));
  // A browser tries the last part first, and fetches the other only for a character in its range.
  document.fonts.add(part(new URL(CHINESE_FONT_FILE, import.meta.url), "U+2E80-FFFF"));
  document.fonts.add(latin);
  // The system's font serves if this fails.
  latin.load().catch(() => {});
}
