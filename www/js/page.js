// Runs inline in index.html, and joins the element to the page's URL, title and colours.

const PARAMETERS = ["size", "board", "lang", "theme"];
const TITLES = { en: "Huarong: sliding number puzzle", zh: "数字华容道" };

const puzzle = /** @type {HTMLElement} */ (document.querySelector("huarong-puzzle"));

/**
 * The fragment wins over the query.
 * @returns {void}
 */
function readUrl() {
  const query = new URLSearchParams(location.search);
  const fragment = new URLSearchParams(location.hash.slice(1));
  for (const name of PARAMETERS) {
    const value = fragment.get(name) ?? query.get(name);
    if (value === null) puzzle.removeAttribute(name);
    else puzzle.setAttribute(name, value);
  }
}

/**
 * Once the player has chosen otherwise, a reload must keep their choice and not the URL's.
 * @param {string} name
 * @returns {void}
 */
function dropFromUrl(name) {
  const url = new URL(location.href);
  for (const part of /** @type {const} */ (["search", "hash"])) {
    const parameters = new URLSearchParams(url[part].slice(1));
    if (parameters.has(name)) {
      parameters.delete(name);
      url[part] = parameters.toString();
    }
  }
  if (url.href !== location.href) history.replaceState(null, "", url);
}

/**
 * @param {HTMLElement} game
 * @returns {void}
 */
function follow(game) {
  const { backgroundColor, colorScheme } = getComputedStyle(game);
  Object.assign(document.documentElement.style, { backgroundColor, colorScheme });
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
  document.documentElement.lang = game.lang;
  document.title = game.lang === "en" ? TITLES.en : TITLES.zh;
  if (game.dataset.movedOn) ["size", "board"].forEach(dropFromUrl);
  if (/^zh/i.test(puzzle.lang) !== /^zh/.test(game.lang)) dropFromUrl("lang");
  if (puzzle.getAttribute("theme") !== game.dataset.theme) dropFromUrl("theme");
}

// In a frame this page is an embed, and the focus is the host's until the player gives it.
const isOwnPage = window === top;
puzzle.toggleAttribute("data-own-page", isOwnPage);

readUrl();
addEventListener("hashchange", () => {
  // The same link, opened again after the player has moved on, must still count as a change.
  if (puzzle.shadowRoot?.querySelector("[data-moved-on]")) {
    puzzle.removeAttribute("board");
    puzzle.removeAttribute("size");
  }
  readUrl();
});

puzzle.addEventListener("huarong-ready", () => {
  const game = /** @type {HTMLElement} */ (puzzle.shadowRoot?.getElementById("game"));
  const attributeFilter = ["lang", "data-theme", "data-moved-on"];
  new MutationObserver(() => follow(game)).observe(game, { attributeFilter });
  follow(game);
  if (isOwnPage) puzzle.focus({ preventScroll: true, focusVisible: false });
});

document.querySelector("script[src]")?.addEventListener("error", () => {
  document.getElementById("no-script")?.removeAttribute("hidden");
});
