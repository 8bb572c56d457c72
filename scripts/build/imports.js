// Gives the wasm's imports short names, in the module and in its glue alike.

import { expectCount, ITEM_START } from "./binaryen.js";

const IMPORT = /^import "\.\/game_bg\.js" "(\w+)"/;

/**
 * @param {string} text the module, disassembled
 * @param {string} glue
 * @returns {{ text: string, glue: string }}
 */
export function shortenImports(text, glue) {
  /** @type {Map<string, string>} */
  const shortNames = new Map();
  const items = text.split(ITEM_START).map((item) =>
    item.replace(IMPORT, (_, name) => {
      if (!shortNames.has(name)) shortNames.set(name, `$${shortNames.size.toString(36)}`);
      return `import "js" "${shortNames.get(name)}"`;
    }),
  );
  /** @type {(start: string) => number} */
  const count = (start) => items.filter((item) => item.startsWith(start)).length;
  expectCount("imports from the glue", count('import "js" '), count("import "));

  const parts = glue.split('"./game_bg.js":');
  expectCount("tables of imports in the glue", parts.length - 1, 1);
  let renamed = 0;
  const shortGlue = parts.join("js:").replace(/\w+(?=: function)/g, (name) => {
    renamed += Number(shortNames.has(name));
    return shortNames.get(name) ?? name;
  });
  expectCount("imported functions in the glue", renamed, shortNames.size);
  return { text: items.join(ITEM_START), glue: shortGlue };
}
