import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {string} folder
 * @param {string} ending such as ".rs"
 * @returns {string} the text of each such file in the folder or below it, in the order of their names
 */
export function readSources(folder, ending) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("\n");
}

/**
 * @param {".html" | ".css"} ending
 * @returns {string[]} the paths of the app's markup or styles: what the features share, and then each
 *   one's own, in the order that src/features/mod.rs lists them
 */
export function appFiles(ending) {
  const names = readFileSync("src/features/mod.rs", "utf8").match(/\w+(?=::FEATURE)/g) ?? [];
  const files = readdirSync("www/features")
    .filter((file) => file.endsWith(ending))
    .sort();
  const own = names
    .flatMap((name) => files.filter((file) => file.split(".")[0] === name))
    .map((file) => `www/features/${file}`);
  return [ending === ".css" ? "www/css/app.css" : "www/app.html", ...own];
}
