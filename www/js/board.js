import { Board as Core } from "#bindings";
import { codedError } from "./error.js";
import { requireLoaded } from "./wasm.js";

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
    if (!(core instanceof Core)) {
      throw codedError("bad-argument", "Make a Board with solved, shuffled, walked or parse.");
    }
    this.#core = core;
  }

  /** @type {typeof PublicBoard.solved} */
  static solved(width, height) {
    requireLoaded();
    return new Board(Core.solved(width, height));
  }

  /** @type {typeof PublicBoard.shuffled} */
  static shuffled(width, height, seed) {
    requireLoaded();
    return new Board(Core.shuffled(width, height, seed));
  }

  /** @type {typeof PublicBoard.walked} */
  static walked(width, height, steps, seed) {
    requireLoaded();
    return new Board(Core.walked(width, height, steps, seed));
  }

  /** @type {typeof PublicBoard.parse} */
  static parse(text) {
    requireLoaded();
    return new Board(Core.parse(text));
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
