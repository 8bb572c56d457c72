// The script of index.html. It gives the element the page's URL, and the page its title and colours.
//
// It is inline, and has its own copy of the element. So it runs while the opening's wasm is still on
// its way, and not a round trip later.

import { URL_ATTRIBUTES } from "./attributes.js";
import { defineElement } from "./element.js";
import { LINK, READ_URL } from "./parameters.js";
import { isSupported } from "./support.js";

const puzzle = /** @type {HTMLElement} */ (document.querySelector("huarong-puzzle"));
// In a frame this page is an embed, and the focus is the host's until the player gives it.
const isOwnPage = window === top;

/**
 * @param {string} name
 * @param {string | null | undefined} value
 * @returns {void}
 */
function setAttribute(name, value) {
  if (value == null) puzzle.removeAttribute(name);
  else puzzle.setAttribute(name, value);
}

/**
 * The fragment wins over the query.
 * @param {string} pageUrl
 * @returns {void}
 */
function readUrl(pageUrl) {
  const { search, hash } = new URL(pageUrl);
  const isCutInItsName = hash !== "" && "#huarong".startsWith(hash);
  const link = isCutInItsName ? "huarong=" : (LINK.exec(hash) ?? LINK.exec(search))?.[0];
  // A link outranks the parameters, so they cannot show through while it is being changed.
  if (link) setAttribute("data-link", link);
  // Chat apps add their own query after the fragment.
  const fragment = new URLSearchParams(hash.slice(1).replaceAll("?", "&"));
  const query = new URLSearchParams(search);
  for (const name of URL_ATTRIBUTES) setAttribute(name, fragment.get(name) ?? query.get(name));
  // A frame's host cannot set these from outside. Anyone can write them, so they are only digits.
  for (const [name, digits] of [...query, ...fragment]) {
    if (name.startsWith("--huarong-") && /^[0-9a-f]{6}$/i.test(digits)) {
      puzzle.style.setProperty(name, `#${digits}`);
    }
  }
  setAttribute("data-link", link);
}

/**
 * @param {HTMLElement} game
 * @returns {void}
 */
function follow(game) {
  const { backgroundColor, color, colorScheme } = getComputedStyle(game);
  Object.assign(document.documentElement.style, { backgroundColor, color, colorScheme });
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
  document.documentElement.lang = game.lang;
  document.title = game.dataset.title ?? document.title;
}

// Only a page of the same origin shows a frame its own element.
const frame = window.frameElement;
const isPreview = window.name === "huarong-preview";
puzzle.toggleAttribute("data-from-url", !(isPreview && frame));
puzzle.toggleAttribute("data-own-page", isOwnPage);
puzzle.toggleAttribute("data-preview", isPreview);
if (IS_HOSTED_PAGE) setAttribute("home", location.origin + location.pathname);
if (!isOwnPage) {
  // The game suits the text round it. This grey gives the light theme, and can be read on any page.
  puzzle.style.color = frame ? getComputedStyle(frame).color : "#767676";
  document.documentElement.style.background = "none";
}

// While a dialog offers a link, that is the URL, and the entry of history has the page's own.
readUrl(history.state?.url ?? location.href);
// Once the app has come, address.js takes this over.
window.onhashchange = () => readUrl(location.href);
Reflect.set(puzzle, READ_URL, readUrl);

puzzle.addEventListener("huarong-ready", () => {
  const game = /** @type {HTMLElement} */ (puzzle.shadowRoot?.getElementById("game"));
  // First, as the page's new colours would make this wait for another layout.
  if (isOwnPage) puzzle.focus({ preventScroll: true, focusVisible: false });
  const attributeFilter = ["lang", "data-theme"];
  new MutationObserver(() => follow(game)).observe(game, { attributeFilter });
  follow(game);
});

// Some hosts serve a folder's page with no last slash, which puts its files in the folder above.
puzzle.addEventListener("huarong-error", async () => {
  const { pathname, search, hash } = location;
  if (!IS_HOSTED_PAGE || /(\/|\.html?)$/.test(pathname)) return;
  const probe = await fetch(`${pathname}/sw.js`).catch(() => undefined);
  if (probe?.ok) location.replace(`${pathname}/${search}${hash}`);
});

if (isSupported()) defineElement();
