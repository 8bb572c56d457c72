import glue from "huarong:glue";
import { compile } from "./download.js";

/**
 * @typedef {object} Engine One instance of the game's wasm module.
 * @property {ReturnType<typeof glue>} bindings
 * @property {() => Promise<unknown>} loadExtras After a failure, the next call tries again.
 */

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<Engine>}
 */
export async function startEngine(module) {
  const bindings = glue();
  const exports = await bindings.default({ module_or_path: module });
  const first = /** @type {WebAssembly.ModuleImports} */ (/** @type {unknown} */ (exports));
  // The second half of the module fills the gaps in the first half's function table.
  const loadExtras = untilItWorks(async () =>
    WebAssembly.instantiate(await compile(new URL(EXTRAS_FILE, import.meta.url)), { first }),
  );
  return { bindings, loadExtras };
}

/**
 * @template T
 * @param {() => Promise<T>} load
 * @returns {() => Promise<T>} a function that loads once, and again only after a failure
 */
export function untilItWorks(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () => {
    loading ??= load().catch((cause) => {
      loading = undefined;
      throw cause;
    });
    return loading;
  };
}
