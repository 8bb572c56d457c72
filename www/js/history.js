// Makes the browser's Back close a dialog or return to Play, on the game's own page.
//
// The game counts what is open in `data-depth`, and the page keeps one entry of history for each.
// Entries of one run lie side by side above its base, and all stand for the same URL.
//
// Where the app's own menu sends the page, a link that a dialog offers is shown as the page's URL.
// The entry keeps the true URL for a reload, unless the link is the only way back to what it offers,
// such as a win.

import { isWeChat, menuSendsUrl } from "./chat-apps.js";

/** @typedef {{ run: number, depth: number, url?: string }} Entry */

/** @type {Entry} */
let here;
/** The page's own URL. */
export let url = "";
/** Whether the latest step through history stayed in one run, and so asks for nothing new. */
export let isSameRun = false;
/** Whether the page is on its way back of its own accord. */
let isTravelling = false;
/** @type {HTMLElement | undefined} */
let game;

/**
 * @param {Entry | null} state
 * @returns {Entry} the same, or the base of a new run
 */
function entryOf(state) {
  return state?.run ? state : { run: Math.random(), depth: 0 };
}

/** @returns {void} */
export function startHistory() {
  if (here) return;
  // A reload leaves the entries that were there.
  here = entryOf(history.state);
  url = here.url ?? location.href;
  if (here.url) replaceUrl(url);
  addEventListener("popstate", travel);
}

/**
 * @param {string} href
 * @returns {void}
 */
export function replaceUrl(href) {
  url = href;
  const { offeredUrl, offerLasts } = (menuSendsUrl && game?.dataset) || {};
  const afterReload = offerLasts ? undefined : offeredUrl && url;
  history.replaceState({ ...here, url: afterReload }, "", offeredUrl ?? url);
}

/** @returns {void} */
function catchUp() {
  // In WeChat, offering a link adds no entry.
  const offers = Number(isWeChat && game?.dataset.offeredUrl !== undefined);
  const depth = Number(game?.dataset.depth ?? here.depth) - offers;
  if (isTravelling) return;
  if (depth < here.depth) {
    isTravelling = true;
    return history.go(depth - here.depth);
  }
  while (depth > here.depth) {
    history.replaceState({ ...here, url: undefined }, "", url);
    here = { ...here, depth: here.depth + 1 };
    history.pushState(here, "");
  }
  if (game) replaceUrl(url);
}

/**
 * @param {HTMLElement} shown the game, which is a new one after a crash
 * @returns {void}
 */
export function followHistory(shown) {
  game = shown;
  new MutationObserver(catchUp).observe(game, {
    attributeFilter: ["data-depth", "data-offered-url"],
  });
  catchUp();
}

/**
 * @param {PopStateEvent} event
 * @returns {void}
 */
function travel({ state }) {
  const [left, wasAsked] = [here, isTravelling];
  [here, isTravelling] = [entryOf(state), false];
  // An older entry may still have a parameter that the player has since moved on from.
  isSameRun = here.run === left.run;
  if (isSameRun) replaceUrl(url);
  else url = here.url ?? location.href;
  if (isSameRun && !wasAsked) {
    for (let depth = left.depth; depth > here.depth; depth--)
      game?.dispatchEvent(new Event("back"));
  }
  // After `hashchange`, which may close everything.
  setTimeout(catchUp);
}
