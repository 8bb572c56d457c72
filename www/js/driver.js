// Runs the solver's module in slices. A worker, a page without workers, and Node all use this.

import glue from "glue:solver";
import { nextTask } from "./task.js";

/** @import { JobQueue } from "#solver" */

/** Short enough to leave a page its frames, and to hear of a cancellation at once. */
const SLICE_MS = 6;

/**
 * A game writes its own requests. A call of `solve` gives its board, and cancels with none.
 * @typedef {Uint8Array | { ticket: number, task?: [width: number, tiles: Uint16Array, limitMs: number] }} Request
 */

/**
 * @typedef {object} Line One end of the connection to a running solver.
 * @property {(request: Request) => void} post
 * @property {() => void} close
 */

/**
 * @typedef {object} Listener
 * @property {(reply: Uint8Array, solution?: string) => void} onReply the solution is JSON
 * @property {(cause: unknown) => void} onFailure
 */

/**
 * @param {ArrayBuffer} wasm
 * @param {Listener} listener
 * @returns {Promise<Line>}
 */
export async function drive(wasm, { onReply, onFailure }) {
  const { bindings, imports, attach } = glue();
  attach((await WebAssembly.instantiate(wasm, imports)).instance.exports);
  /** @type {JobQueue | undefined} */
  let queue = new bindings.JobQueue();
  /** @type {Uint8Array[]} */
  const inbox = [];
  let isWorking = false;

  /** @returns {Promise<void>} */
  async function work() {
    isWorking = true;
    while (queue && (inbox.length > 0 || !queue.isIdle())) {
      await nextTask();
      const end = performance.now() + SLICE_MS;
      do step();
      while (queue?.isIdle() === false && performance.now() < end);
    }
    isWorking = false;
  }

  /** @returns {void} */
  function step() {
    const request = inbox.shift();
    if (request && queue?.receive(request, performance.now()) === false) {
      throw new Error("The solver could not read a request.");
    }
    const reply = queue?.step(performance.now());
    if (reply) onReply(reply, bindings.readSolution(reply));
  }

  return {
    post(request) {
      if (!("ticket" in request)) inbox.push(request);
      else if (request.task) inbox.push(bindings.solveRequest(request.ticket, ...request.task));
      else inbox.push(bindings.cancelRequest(request.ticket));
      if (!isWorking) work().catch(onFailure);
    },
    close() {
      queue?.free();
      queue = undefined;
    },
  };
}
