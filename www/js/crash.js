// The wasm instance that the page's games share, and what becomes of it after a panic.

import { untilItWorks } from "./download.js";
import { startEngine } from "./engine.js";
import { loadedEngine } from "./wasm.js";

/** @import { Engine } from "./engine.js" */

/** @typedef {Engine & { onCrash: Set<(cause: unknown) => void> }} GameEngine */

/** wasm-bindgen's own exports, such as its allocator. Any other function is a way into the game. */
const PLUMBING = /^__(wbindgen|externref)_/;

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
  /** @type {Set<(cause: unknown) => void>} */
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
        queueMicrotask(() => [...onCrash].map((listener) => listener(cause)));
      }
      return undefined;
    };

  const engine = await startEngine(loadedEngine().module, (exports) =>
    Object.fromEntries(
      Object.entries(exports).map(([name, it]) => [
        name,
        typeof it === "function" && !PLUMBING.test(name) ? guarded(it) : it,
      ]),
    ),
  );
  return { ...engine, onCrash };
}
