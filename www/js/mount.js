// Chooses between the opening and the app, and puts it in an element.

import glue from "glue:opening";
import { inTime } from "./download.js";
import { playUntilApp } from "./handover.js";
import { loadApp, loadAppModule, loadOpening, loadSuccessor } from "./loading.js";
import { FOR_APP } from "./parameters.js";
import { watchSight } from "./sight.js";
import { hasDatabase, storage } from "./storage.js";
import { render, warmUp } from "./template.js";
import { claimVenue } from "./venue.js";

/** @import { State } from "../huarong.js" */

/**
 * An older copy's element may hold one of these, so its members never change.
 * @typedef {object} Mounted
 * @property {() => void | Promise<void>} start shows the game, and may dispatch events. A game
 *   that only the app can open is on the board once its promise has settled.
 * @property {() => State | undefined} state
 * @property {() => void} newGame
 * @property {() => void} configure reads the element's attributes again
 * @property {() => void} leave stops the clock
 * @property {() => void} close frees listeners, timers and the worker
 */

/**
 * @typedef {object} Options
 * @property {boolean} mayStore
 * @property {(cause: unknown) => void} onCrash
 */

/** @typedef {(root: ShadowRoot, options: Options) => Mounted} Mount Puts a game in a shadow root. */

/**
 * @typedef {object} Setting What the opening and the app share.
 * @property {ShadowRoot} root
 * @property {Options} options
 * @property {string} venue
 * @property {import("./sight.js").Sight} sight
 * @property {() => void} free gives up the venue and the sight
 */

/** An app that comes this soon, as from a cache, is not worth an opening. Nor is a server waited for longer. */
const QUICK_MS = 200;

/**
 * @param {Element} element
 * @returns {Promise<Mount>}
 */
export async function loadMount(element) {
  const server = element.getAttribute("server");
  // Each ticket is dealt from once, or two games would share an id.
  element.removeAttribute("data-ticket");
  // Only a board that the server has dealt can rank, so it is asked while the game downloads.
  const dealing =
    server &&
    fetch(server.replace(/\/*\s*$/, "/api/v1/deals"), { method: "POST" })
      .then(async (response) => element.setAttribute("data-ticket", await response.text()))
      .catch(() => {});
  try {
    const open = await (needsApp(element) ? waitForApp : loadFirst)(element, dealing);
    return (root, options) => mount(root, options, open);
  } catch {
    return loadSuccessor(element);
  }
}

/**
 * The opening could only show a frame, and would hold up the app.
 * @param {Element} element
 * @returns {boolean}
 */
function needsApp(element) {
  const link = element.getAttribute("data-link");
  return link
    ? FOR_APP.test(link)
    : ["level", "image", "series", "room"].some((name) => element.getAttribute(name));
}

/**
 * @param {Element} element
 * @returns {Promise<(setting: Setting) => Mounted>}
 */
function waitForApp(element) {
  element.shadowRoot?.getElementById("fallback")?.classList.add("frame");
  return loadApp(element);
}

/**
 * @param {Element} element
 * @param {unknown} dealing settles when the server has answered
 * @returns {Promise<(setting: Setting) => Mounted>} the opening, or the app if that is as quick
 */
async function loadFirst(element, dealing) {
  // Someone who only scrolls past a compact embed is spared the app.
  const isCompact = element.matches("[layout=compact i]");
  const player = storage()?.getItem("huarong:2:setting:player");
  // Someone who has played here may well have a game that only the app can resume.
  if (!isCompact && player) {
    const takeOver = await inTime(loadApp(element), QUICK_MS).catch(() => {});
    if (takeOver) return takeOver;
  }
  const module = loadOpening();
  if (element.shadowRoot) warmUp(element.shadowRoot);
  const page = {};
  const { bindings, imports, attach } = glue(page);
  const [compiled, hasPlayed] = await Promise.all([module, hasDatabase().catch(() => {})]);
  // The host has cleared or filled localStorage, which is all that the opening reads.
  const app = hasPlayed && !player && (await loadApp(element).catch(() => {}));
  if (app) return app;
  // The line is free now, and the first move comes before any of the app does.
  if (!isCompact) loadAppModule().catch(() => {});
  attach((await WebAssembly.instantiate(compiled, imports)).exports);
  await inTime(Promise.resolve(dealing), QUICK_MS).catch(() => {});
  return (setting) => playUntilApp({ bindings, page }, setting, hasPlayed);
}

/**
 * @param {ShadowRoot} root
 * @param {Options} options
 * @param {(setting: Setting) => Mounted} open
 * @returns {Mounted}
 */
function mount(root, options, open) {
  render(root);
  const { venue, release } = claimVenue(root.host);
  const sight = watchSight(root);
  const game = open({
    root,
    options,
    venue,
    sight,
    free() {
      sight.stop();
      release();
    },
  });
  root.getElementById("probe")?.addEventListener("transitionend", game.configure);
  return game;
}
