// The instance of the app's module that the page's games share, and what becomes of it after a panic.

import glue from "glue:app";

/**
 * @typedef {object} Engine
 * @property {ReturnType<typeof glue>["bindings"]} bindings
 * @property {Set<(cause: unknown) => void>} onCrash
 */

/** wasm-bindgen's own exports, such as its allocator. Any other function is a way into the game. */
const PLUMBING = /^__(wbindgen|externref)_/;

/** @type {Promise<Engine> | undefined} */
let current;

/**
 * @param {WebAssembly.Module} module the app's
 * @returns {Promise<Engine>}
 */
export function appEngine(module) {
  current ??= start(module);
  return current;
}

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<Engine>}
 */
async function start(module) {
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
        current = undefined;
        queueMicrotask(() => [...onCrash].map((listener) => listener(cause)));
      }
      return undefined;
    };

  const { bindings, imports, attach } = glue();
  const { exports } = await WebAssembly.instantiate(module, imports).catch((cause) => {
    current = undefined;
    throw cause;
  });
  attach(
    Object.fromEntries(
      Object.entries(exports).map(([name, it]) => [
        name,
        typeof it === "function" && !PLUMBING.test(name) ? guarded(it) : it,
      ]),
    ),
  );
  return { bindings, onCrash };
}
