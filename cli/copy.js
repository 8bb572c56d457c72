// `huarong copy`, which `add` builds on.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { GameFolder } from "./manifest.js";

/** @import { Files } from "./manifest.js" */

/**
 * @param {string} site
 * @returns {Files} the page last, as it names the others
 */
export function readSite(site) {
  const names = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(site, name)).isFile())
    // package.json is only for Node, and the folder may have its own.
    .filter((name) => name !== "package.json" && name !== "index.html");
  return new Map(
    [...names, "index.html"].map((name) => [
      name.replaceAll(sep, "/"),
      readFileSync(join(site, name)),
    ]),
  );
}

/**
 * Writes all of the game or none of it. An earlier release's hashed files stay, for open pages.
 * @param {Files} files
 * @param {string} path
 * @returns {string} what changed
 */
export function copyGame(files, path) {
  const folder = new GameFolder(path);
  /** @type {(standing: string) => string[]} */
  const named = (standing) =>
    [...files].filter((file) => folder.standing(...file) === standing).map(([name]) => name);
  const [foreign, added, updated] = ["foreign", "new", "outdated"].map(named);
  if (foreign.length > 0) {
    const lines = [
      "Nothing was changed. Huarong did not write these files, or they have been edited since:",
      ...foreign.map((name) => `  ${join(path, name)}`),
      "Move them away, or give the game a folder of its own with: huarong copy DIR",
    ];
    throw new Error(lines.join("\n"));
  }
  folder.write(files);
  if (added.length + updated.length === 0) return `The game in ${path} is up to date.`;
  if (added.length === files.size) return `Added the game to ${path} (${files.size} files).`;
  return `Updated the game in ${path} (files: ${added.length} added, ${updated.length} replaced).`;
}
