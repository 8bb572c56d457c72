// Trunk's post-build hook: turns its wasm, bindings and page into the files of dist/.

import { createHash } from "node:crypto";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { minify } from "html-minifier-terser";

const BROWSERS = ["chrome111", "firefox121", "safari16.4"];
/** Where package.json's `#bindings` points, for the bundler and the type checker alike. */
const BINDINGS = "target/bindings";
const stage = process.env.TRUNK_STAGING_DIR ?? "dist";

/**
 * Writes a file under a name that changes with its content, so that caches never mix versions.
 * @param {string} source
 * @param {string} name
 * @returns {Promise<string>} the name that it was given
 */
async function publishHashed(source, name) {
  const content = await readFile(source);
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
  const hashedName = name.replace(".", `-${hash}.`);
  await writeFile(join(stage, hashedName), content);
  return hashedName;
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {Promise<string>}
 */
async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: BROWSERS,
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text.trim()).join("");
}

/**
 * @param {string} path
 * @returns {Promise<string>}
 */
async function minifiedHtml(path) {
  return minify(await readFile(path, "utf8"), {
    collapseWhitespace: true,
    minifyCSS: true,
    removeComments: true,
  });
}

/**
 * Sets a binary's bindings aside for the bundler, and publishes its wasm.
 * @param {string} binary
 * @param {string} name
 * @returns {Promise<string>} the name that the wasm was given
 */
async function publishModule(binary, name) {
  const path = (/** @type {string} */ ending) => join(stage, binary + ending);
  for (const ending of [".js", ".d.ts"]) {
    await copyFile(path(ending), join(BINDINGS, binary + ending));
  }
  const hashedName = await publishHashed(path("_bg.wasm"), name);
  for (const ending of [".js", ".d.ts", "_bg.wasm", "_bg.wasm.d.ts"]) {
    await rm(path(ending), { force: true });
  }
  return hashedName;
}

await mkdir(BINDINGS, { recursive: true });
await mkdir(join(stage, "late"), { recursive: true });
const wasm = await publishModule("game", "game.wasm");

const constants = {
  WASM_FILE: wasm,
  SOLVER_FILE: await publishModule("solver", "late/solver.wasm"),
  // A classic script has no `import.meta`. The bindings use it only when they are given no module.
  WORKER_SOURCE: await bundle("www/js/worker.js", {
    format: "iife",
    define: { "import.meta.url": '""' },
  }),
  FONT_FILE: await publishHashed("www/font/huarong-pixel.woff2", "font.woff2"),
  GAME_HTML: await minifiedHtml("www/game.html"),
  GAME_CSS: await bundle("www/css/index.css"),
};
const define = Object.fromEntries(
  Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
);
await writeFile(
  join(stage, "huarong.js"),
  await bundle("www/js/huarong.js", { format: "esm", define }),
);

const icon = (await readFile("www/icon.svg", "utf8")).trim();
const pageScript = await bundle("www/js/page.js", { format: "iife" });
const page = (await minifiedHtml(join(stage, "index.html")))
  .replace("{{wasm}}", wasm)
  .replace("{{icon}}", `data:image/svg+xml,${encodeURIComponent(icon)}`)
  .replace('"{{page}}"', () => pageScript);
await writeFile(join(stage, "index.html"), page);

await copyFile("www/huarong.d.ts", join(stage, "huarong.d.ts"));
await copyFile("www/font/OFL.txt", join(stage, "font-licence.txt"));
// Without this, Node would read huarong.js as CommonJS wherever dist/ is copied.
await writeFile(join(stage, "package.json"), '{ "type": "module" }\n');
