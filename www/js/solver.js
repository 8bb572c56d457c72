import { file, inTime } from "./download.js";
import { drive } from "./driver.js";

/** @import { Line, Listener, Request } from "./driver.js" */

const loadWasm = file(
  () => new URL(SOLVER_FILE, import.meta.url),
  async (response) => {
    const wasm = await response.arrayBuffer();
    if (!WebAssembly.validate(wasm)) throw new Error("The solver's module is damaged.");
    return wasm;
  },
);
// If this is not the script, the worker fails to start, and the page's own thread does its work.
const loadScript = file(
  () => new URL(WORKER_FILE, import.meta.url),
  (response) => response.arrayBuffer(),
);

/** @returns {Promise<[wasm: ArrayBuffer, script: ArrayBuffer]>} */
export function loadSolver() {
  return Promise.all([loadWasm(), loadScript()]);
}

/** A solver of one's own, which loads at the first request. After a failure, the next tries again. */
export class Solver {
  #listener;
  /** @type {Promise<Line | undefined> | undefined} */
  #line;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * @param {Request} request
   * @returns {void}
   */
  post(request) {
    this.#line ??= this.#open();
    this.#line.then((line) => line?.post(request));
  }

  /**
   * Frees the worker and its tables. Nothing more is heard of the requests so far.
   * @returns {void}
   */
  close() {
    this.#line?.then((line) => line?.close());
    this.#line = undefined;
  }

  /** @returns {Promise<Line | undefined>} */
  #open() {
    /** @type {Listener} */
    const listener = {
      onReply: (...reply) => this.#line === line && this.#listener.onReply(...reply),
      onFailure: (cause) => {
        if (this.#line !== line) return;
        this.close();
        this.#listener.onFailure(cause);
      },
    };
    const line = connect(listener).catch((cause) => void listener.onFailure(cause));
    return line;
  }
}

/**
 * @param {Listener} listener
 * @returns {Promise<Line>}
 */
async function connect(listener) {
  const [wasm, script] = await loadSolver();
  return startWorker(script, wasm, listener).catch(() => drive(wasm, listener));
}

/**
 * A classic worker from a blob is the one kind that starts across origins, in a sandbox and on file:.
 * @param {ArrayBuffer} script
 * @param {ArrayBuffer} wasm
 * @param {Listener} listener
 * @returns {Promise<Line>}
 */
async function startWorker(script, wasm, { onReply, onFailure }) {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  let starting;
  try {
    const worker = new Worker(url);
    starting = worker;
    // The fault is ours to handle, not the host page's.
    worker.addEventListener("error", (event) => event.preventDefault());
    const ready = new Promise((onmessage, onerror) => {
      Object.assign(worker, { onmessage, onerror }).postMessage(wasm);
    });
    // The timer also keeps hold of the worker, which Firefox would collect while it compiles.
    await inTime(ready);
    starting = undefined;
    worker.onmessage = ({ data }) => onReply(data[0], data[1]);
    worker.onerror = onFailure;
    return { post: (request) => worker.postMessage(request), close: () => worker.terminate() };
  } finally {
    starting?.terminate();
    URL.revokeObjectURL(url);
  }
}
