import { compile, untilItWorks } from "./download.js";
import { startEngine } from "./engine.js";
import { codedError } from "./error.js";
import { importSuccessor } from "./hosting.js";

/** @import { Engine } from "./engine.js" */

/** @type {Engine & { module: WebAssembly.Module } | undefined} */
let engine;

/**
 * A newer huarong.js, which does all the work if this copy's wasm is no longer on the host.
 * @type {typeof import("../huarong.js") | undefined}
 */
export let successor;

/** Whether the instance behind `Board` has the late code, which reads boards as people write them. */
export let hasLateCode = false;

/** Loads what the element starts with, once. After a failure, the next call tries again. */
export const loadEngine = untilItWorks(async () => {
  try {
    const module = await compile(new URL(WASM_FILE, import.meta.url));
    engine = { module, ...(await startEngine(module)) };
  } catch (cause) {
    await turnToSuccessor(cause);
  }
});

/** The same, for all that `Board` needs. */
export const init = untilItWorks(async () => {
  await loadEngine();
  await engine?.loadLateCode().then(() => (hasLateCode = true), turnToSuccessor);
});

/**
 * @param {unknown} cause why one of this copy's files did not load
 * @returns {Promise<void>}
 */
async function turnToSuccessor(cause) {
  successor = await importSuccessor().catch(() => {
    throw codedError("load-failed", "Huarong's WebAssembly module could not be loaded.", cause);
  });
}

/** @returns {NonNullable<typeof engine>} the instance behind `Board` */
export function loadedEngine() {
  if (!engine) throw codedError("not-ready", "Call and await init() first.");
  return engine;
}
