import glue from "glue:board";

/** @import { Board as Core } from "#board" */
/** @import { Board as PublicBoard } from "../huarong.js" */

const { bindings, imports, attach } = glue();

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<void>}
 */
export async function start(module) {
  attach((await WebAssembly.instantiate(module, imports)).exports);
}

/** @type {(board: unknown) => Core | undefined} The Rust side of a value, if it is a `Board`. */
export let coreOf;

/**
 * The public face of the Rust `Board`. It hides wasm-bindgen's pointer and `free`.
 * @implements {PublicBoard}
 */
export class Board {
  #core;

  static {
    coreOf = (board) => (board instanceof Object && #core in board ? board.#core : undefined);
  }

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
  }

  /** @type {typeof PublicBoard.solved} */
  static solved(width, height) {
    return new Board(bindings.Board.solved(width, height));
  }

  /** @type {typeof PublicBoard.shuffled} */
  static shuffled(width, height, seed) {
    return new Board(bindings.Board.shuffled(width, height, seed));
  }

  /** @type {typeof PublicBoard.walked} */
  static walked(width, height, steps, seed) {
    return new Board(bindings.Board.walked(width, height, steps, seed));
  }

  /** @type {typeof PublicBoard.parse} */
  static parse(text) {
    return new Board(bindings.Board.parse(text));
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
