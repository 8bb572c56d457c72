import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The names that a site of someone else's may also use, and what shows that such a file is ours. */
const SIGNATURES = { "index.html": "<huarong-puzzle", "sw.js": "huarong:" };

/**
 * Copies the site into a folder. An earlier release's hashed files stay, for pages that are open.
 * @param {string} site
 * @param {string} folder
 * @returns {void}
 */
export function copySite(site, folder) {
  for (const [name, signature] of Object.entries(SIGNATURES)) {
    const path = join(folder, name);
    if (existsSync(path) && !readFileSync(path, "utf8").includes(signature)) {
      const suggestion = join(folder, "huarong");
      throw new Error(`${path} is not Huarong's. Give the game a folder of its own: ${suggestion}`);
    }
  }
  // This is only for Node, and the folder may have its own.
  const filter = (/** @type {string} */ source) => source !== join(site, "package.json");
  cpSync(site, folder, { recursive: true, filter });
}
