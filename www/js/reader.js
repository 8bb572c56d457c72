import glue from "glue:reader";
import { compile, file } from "./download.js";
import { nextTask } from "./task.js";

const loadReader = file(() => new URL(READER_FILE, import.meta.url), compile);

/** @returns {Promise<ReturnType<typeof glue>["bindings"]>} a new instance, whose memory is freed after use */
async function startReader() {
  const { bindings, imports, attach } = glue();
  attach((await WebAssembly.instantiate(await loadReader(), imports)).exports);
  return bindings;
}

/**
 * @param {Uint8Array} request
 * @returns {Promise<Uint8Array>} the reply, which is empty if the reader fails
 */
export function askPacker(request) {
  return startReader()
    .then((bindings) => bindings.answer(request))
    .catch(() => new Uint8Array());
}

/**
 * Hands a backup over in pieces, for as long as they are wanted. If the reader fails, one is empty.
 * @param {string} text
 * @param {(piece: Uint8Array) => boolean} take
 * @returns {void}
 */
export function readBackup(text, take) {
  // An async function would hold on to the text, which may be huge, until its end.
  startReader()
    .then((bindings) => new bindings.BackupReader(text))
    .then(async (reader) => {
      while (take(reader.read())) await nextTask();
      reader.free();
    })
    .catch(() => take(new Uint8Array()));
}
