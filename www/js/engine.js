import glue from "glue:game";
import { compile } from "./download.js";

/**
 * @typedef {object} Engine One instance of the game's wasm module.
 * @property {ReturnType<typeof glue>["bindings"]} bindings
 * @property {() => Promise<unknown>} loadExtras After a failure, the next call tries again.
 */

const compileExtras = untilItWorks(() => compile(new URL(EXTRAS_FILE, import.meta.url)));

/**
 * @param {WebAssembly.Module} module
 * @param {(exports: WebAssembly.Exports) => WebAssembly.Exports} [wrap] what the bindings will call
 * @returns {Promise<Engine>}
 */
export async function startEngine(module, wrap = (exports) => exports) {
  const { bindings, imports, attach } = glue();
  const { exports: first } = await WebAssembly.instantiate(module, imports);
  attach(wrap(first));
  // The second half of the module fills the gaps in the first half's function table.
  const loadExtras = untilItWorks(async () =>
    WebAssembly.instantiate(await compileExtras(), { first }),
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
