// The public `Board` and `solve`. They stand in for those of library.js, which `init` loads.

import { compile, file, untilItWorks } from "./download.js";
import { codedError } from "./error.js";
import { importSuccessor, script } from "./hosting.js";

/** @import * as Public from "../huarong.js" */

const loadModule = file(() => new URL(BOARD_FILE, import.meta.url), compile);
const loadScript = script(() => import("./library.js"), LIBRARY_SCRIPT, loadModule);

/** @type {{ Board: Omit<typeof Public.Board, "prototype">, solve: typeof Public.solve } | undefined} */
let library;

/** Loads what those need, once. After a failure, the next call tries again. */
export const init = untilItWorks(async () => {
  try {
    const [loaded, module] = await Promise.all([loadScript(), loadModule()]);
    await loaded.start(module);
    library = loaded;
  } catch (cause) {
    const successor = await importSuccessor().catch(() => {
      throw codedError("load-failed", "Huarong's WebAssembly module could not be loaded.", cause);
    });
    await successor.init();
    library = successor;
  }
  Board = /** @type {any} */ (library.Board);
});

/** @returns {NonNullable<typeof library>} */
function loaded() {
  if (!library) throw codedError("not-ready", "Call and await init() first.");
  return library;
}

/** It becomes the real class once that has loaded. Whoever has kept this one can go on using it. */
export let Board = class {
  constructor() {
    throw codedError("bad-argument", "Make a Board with solved, shuffled, walked or parse.");
  }

  /** @type {(value: unknown) => boolean} */
  static [Symbol.hasInstance](value) {
    return library ? value instanceof /** @type {any} */ (library.Board) : false;
  }

  /** @type {typeof Public.Board.solved} */
  static solved(...values) {
    return loaded().Board.solved(...values);
  }

  /** @type {typeof Public.Board.shuffled} */
  static shuffled(...values) {
    return loaded().Board.shuffled(...values);
  }

  /** @type {typeof Public.Board.walked} */
  static walked(...values) {
    return loaded().Board.walked(...values);
  }

  /** @type {typeof Public.Board.parse} */
  static parse(...values) {
    return loaded().Board.parse(...values);
  }
};

/** @type {typeof Public.solve} */
export async function solve(...values) {
  return loaded().solve(...values);
}
