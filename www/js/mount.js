import { artUrl, pictureParameters, pictureUrl } from "./art.js";
import { gameEngine } from "./crash.js";
import { download, untilItWorks } from "./download.js";
import { hostThemes } from "./host-theme.js";
import { homeOf, importSuccessor } from "./hosting.js";
import { askedLanguage, expectedLanguage, languages, loadLanguage } from "./languages.js";
import { claimPlace } from "./place.js";
import { askPacker, readBackup } from "./reader.js";
import { watchSight } from "./sight.js";
import { Solver } from "./solver.js";
import { nextTask } from "./task.js";
import { addTemplate, readTemplate, render } from "./template.js";
import { init, loadEngine, successor } from "./wasm.js";

/** @import { State } from "../huarong.js" */

/**
 * An older copy's element may hold one of these, so its members never change.
 * @typedef {object} Mounted
 * @property {() => void | Promise<void>} start shows the game, and may dispatch events. A game
 *   that needs the late code is on the board once its promise has settled.
 * @property {() => State} state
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

/** Where one copy of this module finds another's `loadMount`, without a public name. */
const LOAD_MOUNT = Symbol.for("huarong.loadMount");
Reflect.set(init, LOAD_MOUNT, loadMount);

const loadLateTemplate = untilItWorks(() =>
  download(new URL(LATE_TEMPLATE_FILE, import.meta.url)).then(readTemplate),
);

/**
 * @param {Element} [element] whose language to load. An older copy of this module gives none.
 * @returns {Promise<Mount>}
 */
export async function loadMount(element) {
  const { tag } = expectedLanguage(element);
  const [text] = await Promise.all([
    loadLanguage(tag, "first").catch(() => undefined),
    loadEngine(),
  ]);
  // A redeploy may have removed this copy's language, and left its wasm.
  if (successor || text === undefined) {
    return Reflect.get((successor ?? (await importSuccessor())).init, LOAD_MOUNT)(element);
  }
  const engine = await gameEngine();
  return (root, options) => mount(engine, { tag, text }, root, options);
}

/**
 * @param {Awaited<ReturnType<typeof gameEngine>>} engine
 * @param {{ tag: string, text: string }} language
 * @param {ShadowRoot} root
 * @param {Options} options
 * @returns {Mounted}
 */
function mount({ bindings, loadLateCode, onCrash }, language, root, options) {
  let isOpen = true;
  /** @type {Promise<void> | undefined} */
  let lateParts;
  render(root);
  const sight = watchSight(root);
  const { place, release } = claimPlace(root.host);
  const solver = new Solver({
    onReply: (reply) => game.hear(reply),
    onFailure: () => game.solverFailed(),
  });
  /** @type {ConstructorParameters<typeof bindings.Game>[1]} */
  const shell = {
    home: () => homeOf(root.host),
    place: () => place,
    mayStore: () => options.mayStore,
    askedLanguage: () => askedLanguage(root.host)?.tag,
    languages: () =>
      languages()
        .flatMap(({ tag, phrases }) => [tag, phrases.ShortName, phrases.SwitchTo])
        .join("\n"),
    async loadLanguage(tag) {
      const text = await loadLanguage(tag, "whole").catch(() => undefined);
      if (isOpen) game.languageArrived(tag, text);
    },
    loadCode() {
      lateParts = addLateParts();
    },
    askSolver: (request) => solver.post(request.slice()),
    readBackup: (json) => readBackup(json, (piece) => isOpen && game.takePiece(piece)),
    askPacker: (request) =>
      askPacker(request.slice()).then((reply) => isOpen && game.hearPacker(reply)),
    isBoardInSight: sight.isBoardInSight,
    releaseFocus: sight.releaseFocus,
    nextTask,
    artUrl,
    pictureUrl: (text) => pictureUrl(root.host, text),
    pictureParameters: () => pictureParameters(root.host),
    hostThemes: () => hostThemes(root).join("\n"),
  };

  /** @returns {Promise<void>} */
  async function addLateParts() {
    const parts = Promise.all([
      loadLateTemplate(),
      loadLanguage(language.tag, "whole"),
      loadLateCode(),
    ]);
    const [template, text] = await parts.catch(() => []);
    if (isOpen && template) {
      addTemplate(root, template);
      game.languageArrived(language.tag, text);
    }
    if (isOpen) game.codeArrived(template?.levels);
  }

  const game = new bindings.Game(root, shell, language.tag, language.text);
  onCrash.add(options.onCrash);
  root.getElementById("probe")?.addEventListener("transitionend", () => game.configure());
  // Stopping the clock brings the link up to date, before the browser reads it.
  for (const type of ["click", "auxclick", "contextmenu"]) {
    root.getElementById("full-game")?.addEventListener(type, () => game.handOver());
  }

  return {
    start: () => (game.start() ? lateParts : undefined),
    state: () => game.state(),
    newGame: () => game.newGame(),
    configure: () => game.configure(),
    leave: () => game.leave(),
    close() {
      isOpen = false;
      onCrash.delete(options.onCrash);
      game.leave();
      game.free();
      solver.close();
      sight.stop();
      release();
    },
  };
}
