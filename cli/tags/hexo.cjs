// Written by `huarong add`, which updates this file unless you edit it.
// It publishes the folder huarong/ as it is, and adds the tag {% huarong size="3x3" %}.

const { createReadStream, readdirSync } = require("node:fs");
const { join } = require("node:path");

const ATTRIBUTES = "%attributes%".split(" ");
const BOX = "%box%;";
const SERVER = "%server%";

/**
 * @param {string} path from the blog's root
 * @returns {{ path: string, data: () => import("node:fs").ReadStream }[]}
 */
function routes(path) {
  const entries = readdirSync(join(hexo.base_dir, path), { withFileTypes: true });
  return entries.flatMap((entry) => {
    const name = `${path}/${entry.name}`;
    if (entry.name.startsWith(".")) return [];
    if (entry.isDirectory()) return routes(name);
    return [{ path: name, data: () => createReadStream(join(hexo.base_dir, name)) }];
  });
}

/**
 * @param {string} text
 * @returns {string}
 */
function escaped(text) {
  return text.replace(/[&<>"'{}]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/**
 * @this {HexoPost}
 * @param {string[]} parameters such as `size=3x3`, as Hexo has taken their straight quotes off
 * @returns {string}
 */
function render(parameters) {
  const root = hexo.config.root;
  /** @type {Record<string, string>} */
  const asked = { layout: "compact" };
  if (SERVER) asked.server = SERVER;
  // Hexo splits at each space, and people put spaces round = and commas between attributes.
  for (const parameter of parameters
    .join("\n")
    .replace(/\n=\n?/g, "=")
    .match(/.+/g) ?? []) {
    const [, name, value] = /^([^=]*)=?[“”‘’]?(.*?)[“”‘’]?[,，]?$/.exec(parameter) ?? [];
    if (ATTRIBUTES.includes(name)) asked[name] = value;
    else hexo.log.warn(`huarong: "${name}" in ${this.source} is not one of: ${ATTRIBUTES}`);
  }
  if (this.path) asked["data-post"] = root + this.path.replace(/^\//, "");
  if (asked.daily === "false") delete asked.daily;
  if (/^\/(?!\/)/.test(asked.image) && !asked.image.startsWith(root)) {
    asked.image = root + asked.image.slice(1);
  }
  asked.style = (asked.layout === "compact" ? BOX : "") + (asked.style ?? "");
  const attributes = Object.entries(asked).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const game = escaped(`${root}huarong`);
  return `<div style="margin:1em 0"><link rel="preload" as="script" crossorigin href="${game}/huarong.js" onload="import(this.href)"><script type="module" src="${game}/huarong.js" data-pjax onerror="this.nextSibling.style.height='auto'"></script><huarong-puzzle${attributes.join("")}><a href="${game}/index.html">Huarong 数字华容道</a></huarong-puzzle></div>`;
}

hexo.extend.generator.register("huarong", () => routes("huarong"));
hexo.extend.tag.register("huarong", render);
