import { gameEngine } from "./crash.js";
import { download } from "./download.js";
import { untilItWorks } from "./engine.js";
import { homeOf } from "./hosting.js";
import { addLooks, furnish, readLooks } from "./looks.js";
import { Solver } from "./solver.js";
import { init, successor } from "./wasm.js";

/** @import { State } from "../huarong.js" */

/**
 * An older copy's element may hold one of these, so its members never change.
 * @typedef {object} Mounted
 * @property {() => void} start shows the game, and may dispatch events
 * @property {() => State} state
 * @property {() => void} newGame
 * @property {() => void} configure reads the element's attributes again
 * @property {() => void} leave stops the clock
 * @property {() => void} close frees listeners, timers and the worker
 */

/**
 * @typedef {object} Options
 * @property {boolean} mayStore
 * @property {() => void} onCrash
 */

/** @typedef {(root: ShadowRoot, options: Options) => Mounted} Mount Puts a game in a shadow root. */

/** Where one copy of this module finds another's `loadMount`, without a public name. */
const LOAD_MOUNT = Symbol.for("huarong.loadMount");
Reflect.set(init, LOAD_MOUNT, loadMount);

const loadLooks = untilItWorks(() =>
  download(new URL(LOOKS_FILE, import.meta.url)).then(readLooks),
);

/** @returns {Promise<Mount>} */
export async function loadMount() {
  await init();
  if (successor) return Reflect.get(successor.init, LOAD_MOUNT)();
  const engine = await gameEngine();
  return (root, options) => mount(engine, root, options);
}

/**
 * @param {Awaited<ReturnType<typeof gameEngine>>} engine
 * @param {ShadowRoot} root
 * @param {Options} options
 * @returns {Mounted}
 */
function mount({ bindings, loadExtras, onCrash }, root, options) {
  let isOpen = true;
  const solver = new Solver({
    onReply: (reply) => game.hear(reply),
    onFailure: () => game.solverFailed(),
  });

  furnish(root);
  const game = new bindings.Game(root, {
    home: () => homeOf(root.host),
    mayStore: () => options.mayStore,
    async loadExtras() {
      const [looks] = await Promise.all([loadLooks(), loadExtras()]).catch(() => []);
      if (!isOpen) return;
      if (looks) addLooks(root, looks);
      game.extrasArrived(looks !== undefined);
    },
    consult: (request) => solver.post(request),
  });
  onCrash.add(options.onCrash);

  return {
    start: () => game.start(),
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
    },
  };
}
