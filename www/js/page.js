// Runs inline in index.html, and joins the element to the page's URL, title and colours.

import { followHistory, isSameRun, url as pageUrl, replaceUrl } from "./history.js";

/** Those that ask for a game. */
const GAME_PARAMETERS = ["size", "board", "level", "daily", "deal", "series", "numbers"];
const PARAMETERS = [...GAME_PARAMETERS, "image", "lang", "theme", "layout"];
/** A link that the game wrote, however often it was percent-encoded, and whatever follows it. */
const LINK = /huarong(=|%(25)*3d).*/i;

const puzzle = /** @type {HTMLElement} */ (document.querySelector("huarong-puzzle"));
/** The game's script. The standalone page has it inline, so there this is null. */
const script = document.querySelector("script[src]");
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
 * @returns {void}
 */
function readUrl() {
  const { search, hash } = new URL(pageUrl);
  const isCutInItsName = hash !== "" && "#huarong".startsWith(hash);
  const link = isCutInItsName ? "huarong=" : (LINK.exec(hash) ?? LINK.exec(search))?.[0];
  // A link outranks the parameters, so they cannot show through while it is being changed.
  if (link) setAttribute("data-link", link);
  // Chat apps add their own query after the fragment.
  const fragment = new URLSearchParams(hash.slice(1).replaceAll("?", "&"));
  const query = new URLSearchParams(search);
  for (const name of PARAMETERS) setAttribute(name, fragment.get(name) ?? query.get(name));
  // A frame's host cannot set these from outside. Anyone can write them, so they are only digits.
  for (const [name, digits] of [...query, ...fragment]) {
    if (name.startsWith("--huarong-") && /^[0-9a-f]{6}$/i.test(digits)) {
      puzzle.style.setProperty(name, `#${digits}`);
    }
  }
  setAttribute("data-link", link);
}

/**
 * Once the player has chosen otherwise, a reload must keep their choice and not the URL's.
 * @param {string} name
 * @returns {void}
 */
function dropFromUrl(name) {
  const url = new URL(pageUrl);
  for (const part of /** @type {const} */ (["search", "hash"])) {
    const parameters = new URLSearchParams(url[part].slice(1));
    if (parameters.has(name)) {
      parameters.delete(name);
      url[part] = parameters.toString();
    } else if (name === "huarong") {
      url[part] = url[part].slice(1).replace(LINK, "");
    }
  }
  if (url.href !== pageUrl) replaceUrl(url.href);
}

/**
 * Takes a friend's photo out of the URL, as the browser's own Share would pass it on.
 * @returns {void}
 */
function dropPhoto() {
  const link = puzzle.shadowRoot?.getElementById("game")?.dataset.safeLink;
  if (link) replaceUrl(pageUrl.replace(LINK, link));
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
  if (game.dataset.movedOn) ["huarong", ...GAME_PARAMETERS].forEach(dropFromUrl);
  dropPhoto();
  if (game.dataset.linkSpent) dropFromUrl("huarong");
  if (game.dataset.ownPicture) dropFromUrl("image");
  if (!game.dataset.followsLang) dropFromUrl("lang");
  if (isOwnPage && puzzle.getAttribute("theme") !== game.dataset.theme) dropFromUrl("theme");
}

// Only a page of the same origin shows a frame its own element.
const frame = window.frameElement;
const isPreview = window.name === "huarong-preview";
puzzle.toggleAttribute("data-from-url", !(isPreview && frame));
puzzle.toggleAttribute("data-own-page", isOwnPage);
puzzle.toggleAttribute("data-preview", isPreview);
if (script) setAttribute("home", location.origin + location.pathname);
if (!isOwnPage) {
  // The game suits the text round it. This grey gives the light theme, and can be read on any page.
  puzzle.style.color = frame ? getComputedStyle(frame).color : "#767676";
  document.documentElement.style.background = "none";
}

readUrl();
addEventListener("hashchange", () => {
  // Back has only closed something, and the URL has been put as it was.
  if (isSameRun) return;
  // The same link, opened again after the player has moved on, must still count as a change.
  if (puzzle.shadowRoot?.querySelector("[data-moved-on]")) {
    for (const name of ["data-link", ...GAME_PARAMETERS]) puzzle.removeAttribute(name);
  }
  readUrl();
  dropPhoto();
});

puzzle.addEventListener("huarong-ready", () => {
  const game = /** @type {HTMLElement} */ (puzzle.shadowRoot?.getElementById("game"));
  const attributeFilter = [
    "lang",
    "data-theme",
    "data-moved-on",
    "data-link-spent",
    "data-safe-link",
    "data-follows-lang",
    "data-own-picture",
  ];
  new MutationObserver(() => follow(game)).observe(game, { attributeFilter });
  follow(game);
  if (!isOwnPage) return;
  followHistory(game);
  puzzle.focus({ preventScroll: true, focusVisible: false });
  if (script && !IS_DEV) installOffline().catch(() => {});
});

/**
 * It fails on plain http and where storage is blocked. The game then needs the network to load.
 * @returns {Promise<void>}
 */
async function installOffline() {
  await navigator.serviceWorker.register("sw.js");
}

/** @returns {void} */
function explainFailure() {
  document.getElementById("no-script")?.removeAttribute("hidden");
}

// Some hosts serve a folder's page with no last slash, which puts its files in the folder above.
script?.addEventListener("error", () => {
  const { href, origin, pathname, search, hash } = location;
  if (/(\/|\.html?)$/.test(pathname)) return explainFailure();
  replaceUrl(`${origin}${pathname}/${search}${hash}`);
  setAttribute("home", `${origin}${pathname}/`);
  for (const link of document.querySelectorAll("link")) link.replaceWith(link.cloneNode());
  import(`${origin}${pathname}/${script.getAttribute("src")}`).catch(() => {
    replaceUrl(href);
    explainFailure();
  });
});
