import glue from "glue:reader";
import { compile, untilItWorks } from "./download.js";
import { nextTask } from "./task.js";

const loadReader = untilItWorks(() => compile(new URL(READER_FILE, import.meta.url)));

/**
 * @param {string} json
 * @returns {Promise<import("#reader").BackupReader>}
 */
async function openReader(json) {
  const { bindings, imports, attach } = glue();
  attach((await WebAssembly.instantiate(await loadReader(), imports)).exports);
  return new bindings.BackupReader(json);
}

/**
 * Hands a backup over in pieces, for as long as they are wanted. If the reader fails, one is empty.
 * @param {string} json
 * @param {(piece: Uint8Array) => boolean} take
 * @returns {void}
 */
export function readBackup(json, take) {
  // An async function would hold on to the text, which may be huge, until its end.
  openReader(json)
    .then(async (reader) => {
      while (take(reader.read())) await nextTask();
      reader.free();
    })
    .catch(() => take(new Uint8Array()));
}
