import { codedError } from "./error.js";
import { hasLateCode, loadedEngine, successor } from "./wasm.js";

/** @import { Board as Core } from "#bindings" */
/** @import { Board as PublicBoard } from "../huarong.js" */

/** @type {(board: unknown) => Core | undefined} The Rust side of a value, if it is a `Board`. */
export let coreOf;

/**
 * The public face of the Rust `Board`. It can refuse before the wasm has loaded, and it hides
 * wasm-bindgen's pointer and `free`.
 * @implements {PublicBoard}
 */
export class Board {
  #core;

  static {
    coreOf = (board) => (board instanceof Object && #core in board ? board.#core : undefined);
  }

  /** @param {Core} core */
  constructor(core) {
    if (!(core instanceof loadedEngine().bindings.Board)) {
      throw codedError("bad-argument", "Make a Board with solved, shuffled, walked or parse.");
    }
    this.#core = core;
  }

  /** @type {typeof PublicBoard.solved} */
  static solved(width, height) {
    return make((maker) => maker.solved(width, height));
  }

  /** @type {typeof PublicBoard.shuffled} */
  static shuffled(width, height, seed) {
    return make((maker) => maker.shuffled(width, height, seed));
  }

  /** @type {typeof PublicBoard.walked} */
  static walked(width, height, steps, seed) {
    return make((maker) => maker.walked(width, height, steps, seed));
  }

  /** @type {typeof PublicBoard.parse} */
  static parse(text) {
    return make((maker) => maker.parse(text, hasLateCode));
  }

  /** @returns {number} */
  get width() {
    return this.#core.width();
  }

  /** @returns {number} */
  get height() {
    return this.#core.height();
  }

  /** @returns {Uint16Array} */
  get tiles() {
    return this.#core.tiles();
  }

  /** @type {PublicBoard["slideTile"]} */
  slideTile(tile) {
    return this.#core.slideTile(tile);
  }

  /** @type {PublicBoard["applyMoves"]} */
  applyMoves(moves) {
    this.#core.applyMoves(moves);
  }

  /** @returns {boolean} */
  isSolved() {
    return this.#core.isSolved();
  }

  /** @returns {string} */
  toString() {
    return this.#core.text();
  }
}

/**
 * @param {(maker: typeof Core | typeof PublicBoard) => Core | PublicBoard} call
 * @returns {PublicBoard}
 */
function make(call) {
  if (successor) return /** @type {PublicBoard} */ (call(successor.Board));
  return new Board(/** @type {Core} */ (call(loadedEngine().bindings.Board)));
}
