// Savings that need a view of both the wasm and its glue, or that only nightly Rust can make.

import { ITEM_START } from "./binaryen.js";

/**
 * The standard library's ways into a panic, and the `Debug` formatting that only those use.
 * With no panic hook, all that they do is write a message that nobody reads, and trap.
 */
const PANICKING = /^func \$\S*(::panicking::|::panic_\w+ |_fail(ed|_rt)? |::fmt::Debug>::fmt)/;
const IMPORT = /^import "\.\/game_bg\.js" "(\w+)"/;

/**
 * Makes each panic trap at once, and gives the imports short names.
 * @param {string} text the module, disassembled
 * @param {string} glue
 * @returns {{ text: string, glue: string }}
 */
export function shrink(text, glue) {
  /** @type {Map<string, string>} */
  const shortNames = new Map();
  const items = text.split(ITEM_START).map((item) => {
    if (PANICKING.test(item)) return `${item.split("\n")[0]} (unreachable))`;
    return item.replace(IMPORT, (_, name) => {
      if (!shortNames.has(name)) shortNames.set(name, `$${shortNames.size.toString(36)}`);
      return `import "js" "${shortNames.get(name)}"`;
    });
  });
  return {
    text: items.join(ITEM_START),
    glue: glue
      .replace('"./game_bg.js":', "js:")
      .replace(/\w+(?=: function)/g, (name) => shortNames.get(name) ?? name),
  };
}

/**
 * Blanks the source paths that panics would name. They tell of the machine that made the build.
 * @param {Buffer} wasm
 * @returns {Buffer}
 */
export function withoutPaths(wasm) {
  const path = /(?<=\0)(\/[ -~]*\/)?src\/[\w/]+\.rs(?=\0)/g;
  const blanked = wasm.toString("latin1").replace(path, (found) => "\0".repeat(found.length));
  return Buffer.from(blanked, "latin1");
}
