import glue from "glue:reader";
import { compile, untilItWorks } from "./download.js";
import { nextTask } from "./task.js";

const loadReader = untilItWorks(() => compile(new URL(READER_FILE, import.meta.url)));

/**
 * Hands a backup over in pieces, for as long as they are wanted. If the reader fails, one is empty.
 * @param {string} json
 * @param {(piece: Uint8Array) => boolean} take
 * @returns {Promise<void>}
 */
export async function readBackup(json, take) {
  try {
    const { bindings, imports, attach } = glue();
    attach((await WebAssembly.instantiate(await loadReader(), imports)).exports);
    const reader = new bindings.BackupReader(json);
    while (take(reader.read())) await nextTask();
    reader.free();
  } catch {
    take(new Uint8Array());
  }
}
