import { coreOf } from "./board.js";
import { codedError } from "./error.js";
import { Solver } from "./solver.js";

/** @import { Solution, solve as publicSolve } from "../huarong.js" */

/** @type {Map<number, { resolve: (solution: Solution) => void, reject: (reason: unknown) => void }>} */
const waiting = new Map();
let lastTicket = 0;

/** Shared by all calls, so that its tables are built once. */
const solver = new Solver({
  onReply(_, solution) {
    if (!solution) return;
    const { ticket, moves, length, optimal } = JSON.parse(solution);
    waiting.get(ticket)?.resolve({ moves, length, optimal });
  },
  onFailure(cause) {
    const error = codedError("load-failed", "Huarong's solver could not be loaded.", cause);
    for (const { reject } of waiting.values()) reject(error);
  },
});

/** @type {typeof publicSolve} */
export async function solve(board, options) {
  const { timeLimitMs = 1000, signal } = options ?? {};
  const core = coreOf(board);
  if (!core) throw codedError("bad-argument", "board must be a Board.");
  if (signal != null && typeof signal.aborted !== "boolean") {
    throw codedError("bad-argument", "signal must be an AbortSignal.");
  }
  if (!(typeof timeLimitMs === "number" && timeLimitMs >= 0)) {
    throw codedError("bad-argument", "timeLimitMs must be a number, not negative.");
  }
  lastTicket += 1;
  const ticket = lastTicket;
  if (signal?.aborted) throw signal.reason;

  const abort = () => {
    solver.post({ ticket });
    waiting.get(ticket)?.reject(signal?.reason);
  };
  signal?.addEventListener("abort", abort);
  try {
    return await new Promise((resolve, reject) => {
      waiting.set(ticket, { resolve, reject });
      solver.post({ ticket, task: [core.width(), core.tiles(), timeLimitMs] });
    });
  } finally {
    waiting.delete(ticket);
    signal?.removeEventListener("abort", abort);
  }
}
