import instantiate from "#bindings";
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
  const url = new URL(WASM_FILE, import.meta.url);
  await instantiate({ module_or_path: await (url.protocol === "file:" ? read(url) : fetch(url)) });
  isLoaded = true;
}

/**
 * Node cannot fetch a file. The name is not a literal, so that bundlers leave it alone.
 * @param {URL} url
 * @returns {Promise<Uint8Array>}
 */
async function read(url) {
  const { readFile } = await import(["node:fs", "promises"].join("/"));
  return readFile(url);
}
