import glue from "glue:game";
import { compile, untilItWorks } from "./download.js";

/**
 * @typedef {object} Engine One instance of the game's wasm module.
 * @property {ReturnType<typeof glue>["bindings"]} bindings
 * @property {() => Promise<unknown>} loadLateCode After a failure, the next call tries again.
 */

const compileLateCode = untilItWorks(() => compile(new URL(LATE_CODE_FILE, import.meta.url)));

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
  const loadLateCode = untilItWorks(async () =>
    WebAssembly.instantiate(await compileLateCode(), { ...imports, first }),
  );
  return { bindings, loadLateCode };
}
