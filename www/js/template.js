// The markup, styles and font of a shadow root.

import { artRules } from "./art.js";

/** @typedef {{ markup: HTMLTemplateElement, sheet: CSSStyleSheet, levels: string }} Template */

/** @type {CSSStyleSheet | undefined} */
let sheet;
/** @type {HTMLTemplateElement | undefined} */
let markup;
let hasFont = false;
/** @type {{ createHTML(html: string): string } | undefined} */
let policy;

/**
 * Gives a shadow root the styles, which also reserve the game's space.
 * @param {ShadowRoot} root
 * @returns {void}
 */
export function style(root) {
  sheet ??= parseCss(GAME_CSS + artRules());
  root.adoptedStyleSheets = [sheet];
}

/**
 * A browser's first layout is by far its slowest, so one is done unseen while the wasm downloads.
 * @param {ShadowRoot} root
 * @returns {void}
 */
export function warmLayout(root) {
  if (markup) return;
  markup = parseHtml(GAME_HTML);
  const game = /** @type {HTMLElement} */ (markup.content.firstElementChild?.cloneNode(true));
  for (const label of game.querySelectorAll("[data-text]")) label.textContent = "a 中";
  // The pixel font comes after the wasm, so as not to slow its download.
  game.style.cssText = "position:fixed;inset:0;font-family:system-ui";
  root.appendChild(game).getBoundingClientRect();
  game.remove();
}

/**
 * Replaces a shadow root's content with the first screen.
 * @param {ShadowRoot} root
 * @returns {void}
 */
export function render(root) {
  if (!hasFont) loadFont();
  markup ??= parseHtml(GAME_HTML);
  style(root);
  root.replaceChildren(markup.content.cloneNode(true));
}

/**
 * @param {Response} response
 * @returns {Promise<Template>} those of www/late.html, and the levels that come with them
 */
export async function readTemplate(response) {
  const { html, css, levels } = await response.json();
  return { markup: parseHtml(html), sheet: parseCss(css), levels };
}

/**
 * Adds the markup and styles that load late.
 * @param {ShadowRoot} root
 * @param {Template} late
 * @returns {void}
 */
export function addTemplate(root, late) {
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, late.sheet];
  for (const part of late.markup.content.querySelectorAll("template")) {
    const { before, after } = part.dataset;
    root
      .querySelector(before ?? after ?? "")
      ?.[before ? "before" : "after"](part.content.cloneNode(true));
  }
}

/**
 * A host's content security policy can block <style>, but not a constructed sheet.
 * @param {string} css
 * @returns {CSSStyleSheet}
 */
function parseCss(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/**
 * @param {string} html
 * @returns {HTMLTemplateElement}
 */
function parseHtml(html) {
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
  const url = new URL(FONT_FILE, import.meta.url);
  const font = new FontFace("Huarong Pixel", `url("${url}")`, { display: "swap" });
  document.fonts.add(font);
  hasFont = true;
  // The system's font serves if this fails.
  font.load().catch(() => {});
}
