// Trunk's post-build hook: turns its wasm, bindings and page into the files of dist/.

import { createHash } from "node:crypto";
import { copyFile, cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { BINDINGS, bundle, IS_DEV, minifiedHtml } from "./bundle.js";
import { indexModule, readLanguages, shippedPhrases } from "./languages.js";
import { hostedPage, readPage, standalonePage } from "./pages.js";
import { appFiles } from "./sources.js";

/** Vite's development server moves a package's module away from its files, so this one has none. */
const INLINE = "dist-inline";
/** @type {Record<string, string>} */
const TYPES = { ".wasm": "application/wasm", ".woff2": "font/woff2", ".png": "image/png" };
const stage = process.env.TRUNK_STAGING_DIR ?? "dist";

/** @type {(content: string | Buffer) => string} */
const hash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/**
 * Sets a binary's bindings aside for the bundler, and takes its wasm out of the stage.
 * @param {string} binary
 * @returns {Promise<Buffer>} the wasm
 */
async function takeModule(binary) {
  for (const name of [".js", ".d.ts", "_bg.wasm"].map((ending) => binary + ending)) {
    await copyFile(join(stage, name), join(BINDINGS, name));
    await rm(join(stage, name));
  }
  await rm(join(stage, `${binary}_bg.wasm.d.ts`), { force: true });
  return readFile(join(BINDINGS, `${binary}_bg.wasm`));
}

/**
 * A file whose name changes with its content, so that caches never mix releases.
 * @param {string} name
 * @param {Buffer} content
 * @returns {{ name: string, content: Buffer, dataUrl: string }}
 */
function asset(name, content) {
  const type = TYPES[extname(name)] ?? "text/plain";
  const dataUrl = `data:${type};base64,${content.toString("base64")}`;
  return { name: name.replace(".", `-${hash(content)}.`), content, dataUrl };
}

for (const folder of [BINDINGS, INLINE, join(stage, "late")]) {
  await mkdir(folder, { recursive: true });
}

const languages = readLanguages();
/** By their names in www/js/build.d.ts. */
const named = {
  OPENING_FILE: asset("opening.wasm", await takeModule("opening")),
  FONT_FILE: asset("font.woff2", await readFile("www/font/latin.woff2")),
  CHINESE_FONT_FILE: asset("late/font.woff2", await readFile("www/font/chinese.woff2")),
  APP_FILE: asset("late/app.wasm", await takeModule("app")),
  BOARD_FILE: asset("late/board.wasm", await takeModule("board")),
  SOLVER_FILE: asset("late/solver.wasm", await takeModule("solver")),
  READER_FILE: asset("late/reader.wasm", await takeModule("reader")),
  WORKER_FILE: asset("late/worker.js", Buffer.from(await bundle("www/js/worker.js", "iife"))),
};
const words = languages.map((language) =>
  asset(`late/words-${language.tag}.json`, Buffer.from(shippedPhrases(language))),
);
const artPaths = (await readdir("www/art", { recursive: true })).filter(
  (path) => extname(path) === ".png",
);
const art = await Promise.all(
  artPaths.sort().map(async (path) => ({
    ...asset(`late/${basename(path)}`, await readFile(join("www/art", path))),
    key: basename(path, ".png"),
  })),
);
/** @type {(paths: string[], read: (path: string) => Promise<string>) => Promise<string>} */
const joined = async (paths, read) => (await Promise.all(paths.map((it) => read(it)))).join("");
const texts = {
  GAME_HTML: await minifiedHtml("www/game.html"),
  GAME_CSS: await bundle("www/css/index.css"),
  APP_HTML: await joined(appFiles(".html"), minifiedHtml),
  APP_CSS: await joined(appFiles(".css"), bundle),
};
const firstArt = art.filter(
  ({ key }) => /^(sky|land)-/.test(key) || texts.GAME_HTML.includes(`data-art=${key}`),
);

/**
 * @param {string} entry of a script in www/js
 * @param {(file: ReturnType<typeof asset>) => string} urlOf
 * @param {{ version?: string, app?: string, library?: string }} [release] Without their paths, the
 *   app's script and the library's become part of this one.
 * @returns {Promise<string>}
 */
function bundleScript(entry, urlOf, { version = "", app = "", library = "" } = {}) {
  // A bundler finds a file only through a URL that is written out in this way.
  /** @type {(files: typeof art) => string} */
  const artModule = (files) =>
    `export default {${files.map((file) => `"${file.key}": () => new URL("${urlOf(file)}", import.meta.url)`)}}`;
  const urls = Object.entries(named).map(([name, file]) => [name, urlOf(file)]);
  return bundle(
    `www/js/${entry}`,
    "esm",
    {
      ...texts,
      ...Object.fromEntries(urls),
      VERSION: version,
      IS_HOSTED_PAGE: entry === "page.js" && urlOf === beside,
      APP_BYTES: named.APP_FILE.content.length,
      APP_SCRIPT: app,
      LIBRARY_SCRIPT: library,
    },
    {
      "generated:art": artModule(art),
      "generated:first-art": artModule(firstArt),
      "generated:languages": indexModule(languages, words.map(urlOf), named.OPENING_FILE.content),
    },
    { "./app.js": app, "./library.js": library },
  );
}

/** @type {(file: ReturnType<typeof asset>) => string} */
const beside = (file) => `./${file.name}`;
/** @type {(entry: string) => Promise<ReturnType<typeof asset>>} */
const lateScript = async (entry) =>
  asset(
    `late/${entry}`,
    Buffer.from(await bundleScript(entry, (file) => `./${basename(file.name)}`)),
  );

const scripts = [await lateScript("app.js"), await lateScript("library.js")];
const [app, library] = scripts.map(beside);
const assets = [...Object.values(named), ...scripts, ...words, ...art];
const page = await readPage(join(stage, "index.html"), languages);
const version = hash(
  page +
    (await bundleScript("page.js", beside, { app })) +
    (await bundleScript("huarong.js", beside, { app, library })),
);
const module = await bundleScript("huarong.js", beside, { version, app, library });
/** @type {(entry: string) => Promise<string>} */
const withFilesInline = (entry) => bundleScript(entry, (file) => file.dataUrl, { version });
const fontLicence = await readFile("www/font/OFL.txt", "utf8");
// The page has no use for the `Board` class.
const forPage = assets.filter((file) => ![named.BOARD_FILE, scripts[1]].includes(file));
const integrities = forPage.map(({ name, content }) => [
  name,
  `sha256-${createHash("sha256").update(content).digest("base64")}`,
]);

const files = {
  ...Object.fromEntries(assets.map(({ name, content }) => [name, content])),
  "index.html": hostedPage(page, {
    preload: await bundle("www/js/preload.js", "esm", {
      OPENING_FILE: named.OPENING_FILE.name,
      APP_FILE: named.APP_FILE.name,
    }),
    script: await bundleScript("page.js", beside, { version, app }),
  }),
  "huarong.js": module,
  "huarong.d.ts": await readFile("www/huarong.d.ts"),
  "huarong-standalone.html": standalonePage(page, await withFilesInline("page.js"), fontLicence),
  "sw.js": await bundle("www/offline/sw.js", "iife", {
    VERSION: version,
    FILES: Object.fromEntries(integrities),
  }),
  "font-licence.txt": fontLicence,
  // Without this, Node would read huarong.js as CommonJS wherever dist/ is copied.
  "package.json": '{ "type": "module" }\n',
};
for (const [name, content] of Object.entries(files)) await writeFile(join(stage, name), content);
await cp("www/site", join(stage, "late"), { recursive: true });
if (!IS_DEV) await writeFile(join(INLINE, "huarong.js"), await withFilesInline("huarong.js"));
