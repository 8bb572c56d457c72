// The worker's script. Its first message is the wasm, and the rest are requests.

import { drive } from "./driver.js";

/**
 * The page takes an error event to mean that this worker is lost.
 * @param {unknown} cause
 * @returns {void}
 */
const onFailure = (cause) => reportError(cause);

self.onmessage = ({ data: wasm }) => {
  drive(wasm, { onReply: (...reply) => postMessage(reply), onFailure }).then((line) => {
    self.onmessage = ({ data: request }) => line.post(request);
    postMessage("ready");
  }, onFailure);
};
