// The wasm instance that the page's games share, and what becomes of it after a panic.

import { startEngine, untilItWorks } from "./engine.js";
import { loadedEngine } from "./wasm.js";

/** @import { Engine } from "./engine.js" */

/** @typedef {Engine & { onCrash: Set<() => void> }} GameEngine */

/** The exports that run the game: its methods, and the closures that listeners and timers call. */
const WAY_IN = /game|closure/;

/** @type {() => Promise<GameEngine>} */
let current = untilItWorks(start);

/**
 * It is apart from `Board`'s, so that a host's boards outlive a panic.
 * @returns {Promise<GameEngine>}
 */
export function gameEngine() {
  return current();
}

/** @returns {Promise<GameEngine>} */
async function start() {
  /** @type {Set<() => void>} */
  const onCrash = new Set();
  let hasCrashed = false;

  /**
   * A panic leaves Rust's state half changed. Nothing runs in the instance after one, so none of
   * that can reach storage.
   * @param {Function} call
   * @returns {(...parameters: unknown[]) => unknown}
   */
  const guarded =
    (call) =>
    (...parameters) => {
      try {
        if (!hasCrashed) return call(...parameters);
      } catch (cause) {
        console.error(cause);
        if (hasCrashed) return undefined;
        hasCrashed = true;
        current = untilItWorks(start);
        queueMicrotask(() => [...onCrash].map((listener) => listener()));
      }
      return undefined;
    };

  const engine = await startEngine(loadedEngine().module, (exports) =>
    Object.fromEntries(
      Object.entries(exports).map(([name, it]) => [
        name,
        WAY_IN.test(name) ? guarded(/** @type {Function} */ (it)) : it,
      ]),
    ),
  );
  return { ...engine, onCrash };
}
