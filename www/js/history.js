// Makes the browser's Back close a dialog or return to Play, on the game's own page.
//
// The game counts what is open in `data-depth`, and the page keeps one entry of history for each.
// Entries of one run lie side by side above its base, and all stand for the same URL.

/** @typedef {{ run: number, depth: number }} Entry */

/** A reload leaves the entries that were there. @type {Entry} */
let here = entryOf(history.state);
let url = location.href;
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

/**
 * @param {string} href
 * @returns {void}
 */
export function replaceUrl(href) {
  url = href;
  history.replaceState(history.state, "", url);
}

/** @returns {void} */
function catchUp() {
  const depth = Number(game?.dataset.depth ?? here.depth);
  if (isTravelling) return;
  if (depth < here.depth) {
    isTravelling = true;
    history.go(depth - here.depth);
  }
  while (depth > here.depth) {
    history.replaceState(here, "");
    here = { ...here, depth: here.depth + 1 };
    history.pushState(here, "");
  }
}

/**
 * @param {HTMLElement} shown the game, which is a new one after a crash
 * @returns {void}
 */
export function followHistory(shown) {
  game = shown;
  new MutationObserver(catchUp).observe(game, { attributeFilter: ["data-depth"] });
  catchUp();
}

addEventListener("popstate", ({ state }) => {
  const [left, wasAsked] = [here, isTravelling];
  [here, isTravelling] = [entryOf(state), false];
  // An older entry may still have a parameter that the player has since moved on from.
  if (here.run === left.run) replaceUrl(url);
  else url = location.href;
  if (here.run === left.run && !wasAsked) {
    for (let depth = left.depth; depth > here.depth; depth--)
      game?.dispatchEvent(new Event("back"));
  }
  // After `hashchange`, which may close everything.
  setTimeout(catchUp);
});
