// The entry point of the app's script: its markup, and all that its wasm asks of JavaScript.

import ART from "generated:art";
import { followAddress } from "./address.js";
import { artRules } from "./art.js";
import { blocksDownloads, menuSendsUrl } from "./chat-apps.js";
import { appEngine } from "./crash.js";
import { connect, openConnection, readFirst } from "./database.js";
import { artUrl, pictureParameters, pictureUrl } from "./pictures.js";
import { askPacker, readBackup } from "./reader.js";
import { askServer, serverOf } from "./server.js";
import { loadSolver, Solver } from "./solver.js";

/** @import { Engine } from "./crash.js" */
/** @import { Host } from "./loading.js" */
/** @import { Mounted, Setting } from "./mount.js" */
/** @import { Handover } from "./opening.js" */

/** @typedef {{ tag: string, text: string }} Words */

/** @type {Handover} */
const NO_OPENING = { played: [], onBoard: "", isTouched: false, isPointing: false };

/** @type {Host} */
let host;
/** @type {{ markup: HTMLTemplateElement, sheet: import("./template.js").Sheet }} */
let template;
/**
 * What the next game opens with. A hand-over asks for the app twice, and must not wait twice.
 * @type {Promise<string[] | undefined> | undefined}
 */
let firstRead;

/**
 * Does what it can while the wasm is still on its way.
 * @param {Host} given
 * @returns {(module: WebAssembly.Module, language: Words) =>
 *   Promise<(setting: Setting, handover?: Handover) => Mounted>}
 */
export function prepare(given) {
  host = given;
  template ??= { markup: host.parseHtml(APP_HTML), sheet: host.parseCss(APP_CSS + artRules(ART)) };
  connect().catch(() => {});
  return async (module, language) => {
    const engine = await appEngine(module);
    firstRead ??= readFirst(engine.bindings.firstRanges());
    const firstAnswer = await firstRead;
    return (setting, handover = NO_OPENING) => {
      firstRead = undefined;
      return takeOver(engine, setting, { language, firstAnswer }, handover);
    };
  };
}

/**
 * For a hint that is asked for before the app has come. The solver follows the app's wasm with no
 * pause between, and so downloads while the app starts.
 * @param {typeof import("./download.js").progress} progress
 * @returns {void}
 */
export function loadSolverLast(progress) {
  progress.listener = (bytes) => {
    // No other download is nearly so large.
    if (bytes < 0.85 * APP_BYTES) return;
    progress.listener = undefined;
    loadSolver().catch(() => {});
  };
}

/**
 * Adds the app's markup and styles to the first screen.
 * @param {ShadowRoot} root
 * @returns {void}
 */
function addTemplate(root) {
  host.addSheet(root, template.sheet, root.adoptedStyleSheets);
  for (const part of template.markup.content.querySelectorAll("template")) {
    const { before, after } = part.dataset;
    const anchor = root.querySelector(before ?? after ?? "");
    if (!anchor) throw new Error(`The markup has no ${before ?? after}.`);
    anchor[before ? "before" : "after"](part.content.cloneNode(true));
  }
}

/**
 * Goes on from where the opening has stopped.
 * @param {Engine} engine
 * @param {Setting} setting
 * @param {{ language: Words, firstAnswer?: string[] }} loaded
 * @param {Handover} handover
 * @returns {Mounted}
 */
function takeOver({ bindings, onCrash }, setting, { language, firstAnswer }, handover) {
  const { root, venue, sight, options } = setting;
  const element = /** @type {HTMLElement} */ (root.getElementById("game"));
  let isOpen = true;
  /** @type {ReturnType<typeof openConnection> | undefined} */
  let database;
  addTemplate(root);
  element.toggleAttribute("data-no-downloads", blocksDownloads);
  element.toggleAttribute("data-menu-sends-url", menuSendsUrl);
  element.toggleAttribute("data-share-sheet", "share" in navigator);
  /** @type {(reply: Uint8Array) => void} */
  const onReply = (reply) => game.solverReplied(reply);
  const solver = new Solver({ onReply, onFailure: () => game.solverFailed() });
  // If this one fails, the first does all the work.
  const second = new Solver({ onReply, onFailure() {} });
  /** @type {ConstructorParameters<typeof bindings.Game>[1]} */
  const scripts = {
    home: () => host.homeOf(root.host),
    venue: () => venue,
    mayStore: () => options.mayStore,
    askedLanguage: () => host.askedLanguage(root.host)?.tag,
    languages: () =>
      host
        .languages()
        .flatMap(({ tag, phrases }) => [tag, phrases.ShortName, phrases.SwitchTo])
        .join("\n"),
    async loadLanguage(tag) {
      const text = await host.loadLanguage(tag).catch(() => undefined);
      if (isOpen) game.languageArrived(tag, text);
    },
    askSolver: (request) => solver.post(request.slice()),
    secondSolver: (request) => (request ? second.post(request) : second.close()),
    readBackup: (text) => readBackup(text, (piece) => isOpen && game.takePiece(piece)),
    askPacker: (request) =>
      askPacker(request.slice()).then((reply) => isOpen && game.packerReplied(reply)),
    server: () => serverOf(root.host),
    askServer: (id, ...request) =>
      askServer(...request).then((reply) => isOpen && game.serverReplied(id, ...reply)),
    isBoardInSight: sight.isBoardInSight,
    releaseFocus: sight.releaseFocus,
    database() {
      database = openConnection(firstAnswer, {
        onAnswer: () => isOpen && game.databaseAnswered(),
        onAnnouncement: (entries) => game.receive(entries),
      });
      return database;
    },
    artUrl,
    pictureUrl: (text) => pictureUrl(root.host, text),
    pictureParameters: () => pictureParameters(root.host, scripts.home()),
    hostThemes: () => host.hostThemes(root).join("\n"),
  };

  const game = new bindings.Game(root, scripts, language.tag, language.text, handover);
  onCrash.add(options.onCrash);
  return {
    start() {
      game.start();
      followAddress(root.host, element);
      if (isOpen && handover.pressed) game.operate(...handover.pressed);
    },
    state: () => game.state(),
    newGame: () => game.newGame(),
    configure: () => game.configure(),
    leave: () => game.leave(),
    close() {
      isOpen = false;
      onCrash.delete(options.onCrash);
      game.leave();
      game.free();
      database?.close();
      solver.close();
      second.close();
      setting.free();
    },
  };
}
