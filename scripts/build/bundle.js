// Bundling and minifying.

import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import { minify } from "html-minifier-terser";

const BROWSERS = ["chrome111", "firefox121", "safari16.4"];
/** Where package.json's `#bindings` points, for the bundler and the type checker alike. */
export const BINDINGS = "target/bindings";

/**
 * Supplies `huarong:glue`, as www/js/build.d.ts describes it.
 * @type {import("esbuild").Plugin}
 */
const glueFactory = {
  name: "glue",
  setup(plugin) {
    plugin.onResolve({ filter: /^huarong:glue$/ }, ({ path }) => ({ path, namespace: "glue" }));
    plugin.onLoad({ filter: /./, namespace: "glue" }, async () => {
      const glue = await readFile(`${BINDINGS}/game.js`, "utf8");
      const declared = /^export (?=(?:class|function) (\w+))/gm;
      const names = Array.from(glue.matchAll(declared), (match) => match[1]);
      // What follows is wasm-bindgen's own loader, which www/js/engine.js replaces.
      const body = glue
        .slice(0, glue.indexOf("function __wbg_finalize_init"))
        .replace(declared, "");
      const contents = `export default () => {${body}; return {
        bindings: { ${names} }, imports: __wbg_get_imports(), attach(exports) { wasm = exports } } }`;
      return { contents };
    });
  },
};

/**
 * @param {string} entry
 * @param {"esm" | "iife"} [format]
 * @param {Record<string, unknown>} [constants] values for the global names that the source uses
 * @returns {Promise<string>}
 */
export async function bundle(entry, format, constants = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: BROWSERS,
    format,
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    plugins: [glueFactory],
    write: false,
  });
  return outputFiles.map((file) => file.text.trim()).join("");
}

/**
 * @param {string} path
 * @returns {Promise<string>}
 */
export async function minifiedHtml(path) {
  return minify(await readFile(path, "utf8"), {
    collapseWhitespace: true,
    minifyCSS: true,
    removeComments: true,
  });
}
