// Bundling and minifying.

import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import { minify } from "html-minifier-terser";

const BROWSERS = ["chrome111", "firefox121", "safari16.4"];
/** Where package.json's `#bindings` points, for the bundler and the type checker alike. */
export const BINDINGS = "target/bindings";

/**
 * Supplies `glue:game` and `glue:solver`, as www/js/build.d.ts describes them.
 * @type {import("esbuild").Plugin}
 */
const glueFactory = {
  name: "glue",
  setup(plugin) {
    plugin.onResolve({ filter: /^glue:/ }, ({ path }) => ({
      path: path.slice(5),
      namespace: "glue",
    }));
    plugin.onLoad({ filter: /./, namespace: "glue" }, async ({ path }) => {
      const glue = await readFile(`${BINDINGS}/${path}.js`, "utf8");
      const declared = /^export (?=(?:class|function) (\w+))/gm;
      const names = Array.from(glue.matchAll(declared), (match) => match[1]);
      // What follows this function is wasm-bindgen's own loader.
      const body = glue
        .slice(0, glue.indexOf("function __wbg_finalize_init"))
        .replace(declared, "");
      const contents = `export default () => {${body}; return {
        bindings: { ${names} }, imports: __wbg_get_imports(), 
        attach(exports) { wasm = exports; wasm.__wbindgen_start() } } }`;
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
