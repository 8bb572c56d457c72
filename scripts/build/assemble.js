// Trunk's post-build hook: turns its wasm, bindings and page into the files of dist/.

import { createHash } from "node:crypto";
import { copyFile, cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { BINDINGS, bundle, IS_DEV, minifiedHtml } from "./bundle.js";
import { shortenImports } from "./imports.js";
import { indexModule, readLanguages, readLevels, shippedTexts } from "./languages.js";
import { hostedPage, readPage, standalonePage } from "./pages.js";
import { disassemble, split } from "./split.js";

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
 * @returns {Promise<string>} the wasm's path
 */
async function takeModule(binary) {
  for (const name of [".js", ".d.ts", "_bg.wasm"].map((ending) => binary + ending)) {
    await copyFile(join(stage, name), join(BINDINGS, name));
    await rm(join(stage, name));
  }
  await rm(join(stage, `${binary}_bg.wasm.d.ts`), { force: true });
  return join(BINDINGS, `${binary}_bg.wasm`);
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
const gameText = disassemble(await takeModule("game"));
const { text, glue } = shortenImports(gameText, await readFile(join(BINDINGS, "game.js"), "utf8"));
await writeFile(join(BINDINGS, "game.js"), glue);
const { first, late } = split(text, { optimises: !IS_DEV });
const solver = await readFile(await takeModule("solver"));
const template = {
  html: await minifiedHtml("www/late.html"),
  css: await bundle("www/css/late.css"),
  levels: readLevels(),
};
/** By their names in www/js/build.d.ts. */
const named = {
  WASM_FILE: asset("game.wasm", first),
  FONT_FILE: asset("font.woff2", await readFile("www/font/latin.woff2")),
  CHINESE_FONT_FILE: asset("late/font.woff2", await readFile("www/font/chinese.woff2")),
  LATE_CODE_FILE: asset("late/code.wasm", late),
  LATE_TEMPLATE_FILE: asset("late/template.json", Buffer.from(JSON.stringify(template))),
  SOLVER_FILE: asset("late/solver.wasm", solver),
  READER_FILE: asset("late/reader.wasm", await readFile(await takeModule("reader"))),
  WORKER_FILE: asset("late/worker.js", Buffer.from(await bundle("www/js/worker.js", "iife"))),
};
const words = languages.map((language) =>
  shippedTexts(language).map((text, part) =>
    asset(`${["", "late/"][part]}words-${language.tag}.txt`, Buffer.from(text)),
  ),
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
const assets = [...Object.values(named), ...words.flat(), ...art];
const texts = {
  GAME_HTML: await minifiedHtml("www/game.html"),
  GAME_CSS: await bundle("www/css/index.css"),
};

/** @type {(urlOf: (file: ReturnType<typeof asset>) => string, version: string) => Promise<string>} */
const bundleModule = (urlOf, version) =>
  bundle(
    "www/js/huarong.js",
    "esm",
    {
      ...texts,
      VERSION: version,
      ...Object.fromEntries(Object.entries(named).map(([name, file]) => [name, urlOf(file)])),
    },
    {
      // A bundler finds a file only through a URL that is written out in this way.
      "generated:art": `export default {${art.map((file) => `"${file.key}": () => new URL("${urlOf(file)}", import.meta.url)`)}}`,
      "generated:languages": indexModule(
        languages,
        words.map((files) => files.map(urlOf)),
      ),
    },
  );
/** @type {(file: ReturnType<typeof asset>) => string} */
const beside = (file) => `./${file.name}`;

const page = await readPage(join(stage, "index.html"), languages);
const version = hash(page + (await bundleModule(beside, "")));
const module = await bundleModule(beside, version);
const inlineModule = await bundleModule((file) => file.dataUrl, version);
const fontLicence = await readFile("www/font/OFL.txt", "utf8");
const loaded = [...assets, { name: `huarong.js?v=${version}`, content: module }];
const integrities = loaded.map(({ name, content }) => [
  name,
  `sha256-${createHash("sha256").update(content).digest("base64")}`,
]);

const files = {
  ...Object.fromEntries(assets.map(({ name, content }) => [name, content])),
  "index.html": hostedPage(page, { wasm: named.WASM_FILE.name, version }),
  "huarong.js": module,
  "huarong.d.ts": await readFile("www/huarong.d.ts"),
  "huarong-standalone.html": standalonePage(page, inlineModule, fontLicence),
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
if (!IS_DEV) await writeFile(join(INLINE, "huarong.js"), inlineModule);
