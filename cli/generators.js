// How to recognise each site generator, and where it leaves files alone.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The room that a compact game takes in a post. It goes in place of `%box%` in cli/tags. */
export const BOX = "display:block;height:400px;max-width:640px";

/**
 * @typedef {object} Blog Its paths start at the blog's root.
 * @property {string} generator
 * @property {string} game the folder for the game
 * @property {string} tag the path of the native tag, whose file in cli/tags is `template`
 * @property {string} template
 * @property {string[]} usage the lines that tell how to put the game in a post
 */

/** @typedef {(...names: string[]) => string | undefined} Reader gives the first that exists */

const PASTE = "Paste this line into a post:";
/** @type {(...stems: string[]) => string[]} */
const hugoConfigs = (...stems) =>
  stems.flatMap((stem) => ["toml", "yaml", "yml", "json"].map((ending) => `${stem}.${ending}`));

/**
 * Running a blog's configuration could do anything, so a setting is read only where it is written out.
 * @param {string} config TOML, YAML, JSON or JavaScript
 * @param {string} name
 * @returns {string | undefined}
 */
function setting(config, name) {
  const code = config.replace(/^\s*(#|\/\/).*/gm, "");
  const pattern = `(?:^|[{,])\\s*"?${name}"?\\s*[:=][\\s[-]*(?:["'\`]([^"'\`]*)|([^\\s,#]+))`;
  const [, quoted, bare] = new RegExp(pattern, "im").exec(code) ?? [];
  return quoted ?? bare;
}

/**
 * @param {Reader} read
 * @returns {Blog | undefined}
 */
function hexo(read) {
  if (!/"hexo"\s*:/.test(read("package.json") ?? "") || read("_config.yml") === undefined) return;
  return {
    generator: "Hexo",
    // Hexo renders all that is in source/, so the tag's script publishes this folder as it is.
    game: "huarong",
    tag: "scripts/huarong.js",
    template: "hexo.cjs",
    usage: [PASTE, '  {% huarong size="3x3" %}', "Restart `hexo server` if it is running."],
  };
}

/**
 * @param {Reader} read
 * @returns {Blog | undefined}
 */
function hugo(read) {
  // Zola and others have a config.toml too.
  const older = read(...hugoConfigs("config", "config/_default/config"));
  const config =
    read(...hugoConfigs("hugo", "config/_default/hugo")) ??
    (/\b(baseURL|languageCode)\b/i.test(older ?? "") ? older : undefined);
  if (config === undefined) return;
  return {
    generator: "Hugo",
    game: join(setting(config, "staticDir") ?? "static", "huarong"),
    tag: join(setting(config, "layoutDir") ?? "layouts", "shortcodes/huarong.html"),
    template: "hugo.html",
    usage: [PASTE, '  {{< huarong size="3x3" >}}'],
  };
}

/**
 * @param {Reader} read
 * @param {(name: string) => boolean} has
 * @returns {Blog | undefined}
 */
function jekyll(read, has) {
  const config = read("_config.yml", "_config.yaml", "_config.toml");
  // A blog that GitHub Pages builds needs no Gemfile.
  const isJekyll = /jekyll|github-pages/.test(`${read("Gemfile")}${config}`) || has("_posts");
  if (config === undefined || !isJekyll) return;
  // A plugin's own settings are indented, and may use the same names.
  const own = config.replace(/^[ \t].*/gm, "");
  const source = setting(own, "source") ?? ".";
  return {
    generator: "Jekyll",
    game: join(source, "huarong"),
    // An include, as GitHub Pages runs no plugin of a blog's own.
    tag: join(source, setting(own, "includes_dir") ?? "_includes", "huarong.html"),
    template: "jekyll.html",
    usage: [PASTE, '  {% include huarong.html size="3x3" %}'],
  };
}

/**
 * @param {Reader} read
 * @returns {Blog | undefined}
 */
function astro(read) {
  const config = read(...["mjs", "js", "ts", "mts"].map((ending) => `astro.config.${ending}`));
  if (config === undefined) return;
  const game = join("/", setting(config, "base") ?? "", "huarong").replaceAll("\\", "/");
  return {
    generator: "Astro",
    game: join(setting(config, "publicDir") ?? "public", "huarong"),
    tag: "src/components/Huarong.astro",
    template: "Huarong.astro",
    usage: [
      "Paste these lines into an .mdx post. In an .astro page, the import goes in the front matter.",
      '  import Huarong from "/src/components/Huarong.astro";',
      "",
      '  <Huarong size="3x3" />',
      "A plain .md post cannot hold a component, so there paste this line:",
      `  <div><link rel="preload" as="script" crossorigin href="${game}/huarong.js" onload="import(this.href)"><script type="module" src="${game}/huarong.js"></script><huarong-puzzle layout="compact" size="3x3" style="${BOX}"><a href="${game}/index.html">Huarong 数字华容道</a></huarong-puzzle></div>`,
    ],
  };
}

/**
 * @param {string} root
 * @returns {Blog | undefined}
 */
export function recognise(root) {
  /** @type {(name: string) => boolean} */
  const has = (name) => existsSync(join(root, name));
  /** @type {Reader} */
  const read = (...names) => {
    const name = names.find(has);
    return name && readFileSync(join(root, name), "utf8");
  };
  // A blog that has changed generator may still have the old _config.yml, so those come last.
  return astro(read) ?? hugo(read) ?? hexo(read) ?? jekyll(read, has);
}
