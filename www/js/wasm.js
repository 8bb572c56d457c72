import instantiate from "#bindings";
import { download } from "./download.js";
import { codedError } from "./error.js";

/** @type {Promise<void> | undefined} */
let loading;
let isLoaded = false;

/**
 * Loads the wasm module once. After a failure, the next call tries again.
 * @returns {Promise<void>}
 */
export function init() {
  loading ??= load().catch((cause) => {
    loading = undefined;
    throw codedError("load-failed", "Huarong's WebAssembly module could not be loaded.", cause);
  });
  return loading;
}

/** @returns {void} */
export function requireLoaded() {
  if (!isLoaded) throw codedError("not-ready", "Call and await init() first.");
}

/** @returns {Promise<void>} */
async function load() {
  await instantiate({ module_or_path: await download(new URL(WASM_FILE, import.meta.url)) });
  isLoaded = true;
}
