// What index.html needs only once the app has come: a URL that stays true to what the player does,
// and the service worker, whose downloads would have slowed the app's.

import { GAME_ATTRIBUTES } from "./attributes.js";
import { followHistory, isSameRun, url as pageUrl, replaceUrl, startHistory } from "./history.js";
import { LINK, READ_URL } from "./parameters.js";

/** The picture stays when the player moves on to another game. */
const GAME_PARAMETERS = GAME_ATTRIBUTES.filter((name) => name !== "image");

/**
 * Does nothing unless the element is the page's own.
 * @param {Element} puzzle
 * @param {HTMLElement} game which is a new one after a crash
 * @returns {void}
 */
export function followAddress(puzzle, game) {
  /** @type {((url: string) => void) | undefined} */
  const readUrl = Reflect.get(puzzle, READ_URL);
  if (!readUrl) return;
  startHistory();
  window.onhashchange = () => {
    // Back has only closed something, and the URL has been put as it was.
    if (isSameRun) return;
    // The same link, opened again after the player has moved on, must still count as a change.
    if (game.dataset.movedOn) {
      for (const name of ["data-link", ...GAME_PARAMETERS]) puzzle.removeAttribute(name);
    }
    if (game.dataset.roomSpent) puzzle.removeAttribute("room");
    readUrl(pageUrl);
    dropPhoto(game);
  };
  const attributeFilter = [
    "data-theme",
    "data-moved-on",
    "data-link-spent",
    "data-safe-link",
    "data-follows-lang",
    "data-own-picture",
    "data-room-spent",
  ];
  new MutationObserver(() => dropOutdated(puzzle, game)).observe(game, { attributeFilter });
  dropOutdated(puzzle, game);
  if (window !== top) return;
  followHistory(game);
  // The standalone page has no home.
  if (puzzle.hasAttribute("home") && !IS_DEV) installOffline().catch(() => {});
}

/**
 * It fails on plain http and where storage is blocked. The game then needs the network to load.
 * @returns {Promise<void>}
 */
async function installOffline() {
  await navigator.serviceWorker.register("sw.js");
}

/**
 * @param {Element} puzzle
 * @param {HTMLElement} game
 * @returns {void}
 */
function dropOutdated(puzzle, game) {
  if (game.dataset.movedOn) ["huarong", ...GAME_PARAMETERS].forEach(dropFromUrl);
  dropPhoto(game);
  if (game.dataset.linkSpent) dropFromUrl("huarong");
  if (game.dataset.roomSpent) dropFromUrl("room");
  if (game.dataset.ownPicture) dropFromUrl("image");
  if (!game.dataset.followsLang) dropFromUrl("lang");
  if (window === top && puzzle.getAttribute("theme") !== game.dataset.theme) dropFromUrl("theme");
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
 * @param {HTMLElement} game
 * @returns {void}
 */
function dropPhoto(game) {
  const link = game.dataset.safeLink;
  if (link) replaceUrl(pageUrl.replace(LINK, link));
}
