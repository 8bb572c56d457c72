// Bundling and minifying.

import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import { minify } from "html-minifier-terser";
import { minify as minifyScript } from "terser";
import { expectCount } from "./expect.js";

/** Properties that never pass from one script to another, and so can have short names. */
const INNER_NAMES =
  /^(wantApp|wantSolver|byId|cellIndex|readFacts|isBusy|appFailed|calm|bindings|imports|attach|listen|release)$/;

/** The oldest that the game runs in. www/js/support.js turns older ones away. */
export const BROWSERS = ["chrome99", "firefox102", "safari15.4"];
/** `make dev` sets this. */
export const IS_DEV = Boolean(process.env.HUARONG_DEV);
/** Where package.json's `imports` point, for the bundler and the type checker alike. */
export const BINDINGS = "target/bindings";

/**
 * Supplies each binary's `glue:` module, as www/js/build.d.ts describes them.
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
      const parts = glue.split("function __wbg_finalize_init");
      expectCount(`loaders in ${path}.js`, parts.length - 1, 1);
      expectCount(`exports in ${path}.js`, names.length, parts[0].match(/^export /gm)?.length ?? 0);
      const body = parts[0].replace(declared, "");
      const contents = `export default (page) => {${body}; return {
        bindings: { ${names} }, imports: __wbg_get_imports(), 
        attach(exports) { wasm = exports; wasm.__wbindgen_start?.() } } }`;
      return { contents };
    });
  },
};

/**
 * @param {Record<string, string>} sources by the name that imports them
 * @returns {import("esbuild").Plugin}
 */
function generated(sources) {
  return {
    name: "generated",
    setup(plugin) {
      plugin.onResolve({ filter: /^generated:/ }, ({ path }) => ({ path, namespace: "generated" }));
      plugin.onLoad({ filter: /./, namespace: "generated" }, ({ path }) => ({
        contents: sources[path],
      }));
    },
  };
}

/**
 * @param {Record<string, string>} scripts paths to put in place of those in the source
 * @returns {import("esbuild").Plugin}
 */
function apart(scripts) {
  return {
    name: "apart",
    setup(plugin) {
      plugin.onResolve({ filter: /^\.\// }, ({ path }) =>
        scripts[path] ? { path: scripts[path], external: true } : undefined,
      );
    },
  };
}

/**
 * @param {string} entry
 * @param {"esm" | "iife"} [format]
 * @param {Record<string, unknown>} [constants] values for the global names that the source uses
 * @param {Record<string, string>} [modules] the source of each `generated:` import
 * @param {Record<string, string>} [scripts] the built file of each import that is to stay apart
 * @returns {Promise<string>}
 */
export async function bundle(entry, format, constants = {}, modules = {}, scripts = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: !IS_DEV,
    charset: "utf8",
    target: BROWSERS,
    format,
    define: Object.fromEntries(
      Object.entries({ ...constants, IS_DEV }).map(([name, value]) => [
        name,
        JSON.stringify(value),
      ]),
    ),
    plugins: [glueFactory, generated(modules), apart(scripts)],
    write: false,
  });
  const text = outputFiles.map((file) => file.text.trim()).join("");
  if (IS_DEV || !format) return text;
  // Terser takes another 4% off what esbuild leaves.
  const options = {
    module: format === "esm",
    ecma: /** @type {const} */ (2020),
    // Methods are shorter than properties that hold functions, and none here is called with `new`.
    compress: { passes: 3, unsafe_methods: true },
    mangle: { properties: { regex: INNER_NAMES, builtins: true } },
  };
  return (await minifyScript(text, options)).code ?? text;
}

/**
 * @param {string} entry
 * @returns {Promise<string>}
 */
export async function bundleAsEs5(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: "es5",
    // It declares nothing, so it needs no wrapper.
    format: "esm",
    write: false,
  });
  return outputFiles[0].text.trim();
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
    // The page's slots are found by their quotes.
    removeAttributeQuotes: !path.endsWith("index.html"),
  });
}
