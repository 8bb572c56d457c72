import { homeOf } from "./hosting.js";
import { furnish } from "./looks.js";
import { Solver } from "./solver.js";
import { init, loadedEngine, successor } from "./wasm.js";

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

/** Where one copy of this module finds another's `mount`, without a public name. */
const MOUNT = Symbol.for("huarong.mount");
Reflect.set(init, MOUNT, mount);

/**
 * Puts a game in a shadow root, once `init` is done.
 * @param {ShadowRoot} root
 * @returns {Mounted}
 */
export function mount(root) {
  if (successor) return Reflect.get(successor.init, MOUNT)(root);
  const { bindings, loadExtras } = loadedEngine();
  let isOpen = true;
  /** @type {(isLoaded: boolean) => void} */
  const extrasArrived = (isLoaded) => void (isOpen && game.extrasArrived(isLoaded));
  const solver = new Solver({
    onReply: (reply) => game.hear(reply),
    onFailure: () => game.solverFailed(),
  });

  furnish(root);
  const game = new bindings.Game(root, {
    home: () => homeOf(root.host),
    loadExtras: () =>
      loadExtras().then(
        () => extrasArrived(true),
        () => extrasArrived(false),
      ),
    consult: (request) => solver.post(request),
  });

  return {
    start: () => game.start(),
    state: () => game.state(),
    newGame: () => game.newGame(),
    configure: () => game.configure(),
    leave: () => game.leave(),
    close() {
      isOpen = false;
      game.leave();
      game.free();
      solver.close();
    },
  };
}
