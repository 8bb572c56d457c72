// Writes files into someone else's folder, and remembers which they are.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const MANIFEST = ".huarong-files.json";
/** The files whose names stay the same from one release to the next. */
const UNHASHED = [
  "index.html",
  "sw.js",
  "huarong.js",
  "huarong.d.ts",
  "huarong-standalone.html",
  "font-licence.txt",
  "late/example.html",
  "late/icon.svg",
  "late/icon-192.png",
  "late/icon-512.png",
  "late/manifest.webmanifest",
  "late/preview.png",
];

/** @typedef {Map<string, Buffer>} Files by their paths from the game's folder, with `/` */
/** @typedef {"new" | "outdated" | "same" | "foreign"} Standing */

/**
 * Git on Windows changes line ends, which is not an edit.
 * @param {Buffer} content
 * @returns {string}
 */
function digest(content) {
  const text = content.toString("latin1").replaceAll("\r\n", "\n");
  return createHash("sha256").update(text, "latin1").digest("hex");
}

/**
 * @param {Files} files
 * @param {Record<string, string>} [earlier] entries to keep
 * @returns {string}
 */
export function manifestOf(files, earlier) {
  const digests = Object.fromEntries(Array.from(files, ([name, bytes]) => [name, digest(bytes)]));
  return `${JSON.stringify({ ...earlier, ...digests }, null, 2)}\n`;
}

export class GameFolder {
  #path;
  /** The digest of each file as it was written. @type {Record<string, string>} */
  #written;

  /** @param {string} path */
  constructor(path) {
    this.#path = path;
    const manifest = this.#read(MANIFEST);
    try {
      this.#written = manifest ? { ...JSON.parse(`${manifest}`) } : this.#copiedByHand();
    } catch (cause) {
      if (!(cause instanceof SyntaxError)) throw cause;
      throw new Error(`${join(path, MANIFEST)} is damaged. Restore or delete it, and try again.`);
    }
  }

  /**
   * @param {string} name
   * @param {Buffer} content that is to go there
   * @returns {Standing} of the file that is there now
   */
  standing(name, content) {
    const present = this.#read(name);
    if (!present) return "new";
    if (digest(present) === digest(content)) return "same";
    return digest(present) === this.#written[name] ? "outdated" : "foreign";
  }

  /**
   * Leaves foreign files alone. The manifest goes last, so a run that is cut short can be repeated.
   * @param {Files} files
   * @returns {void}
   */
  write(files) {
    const own = new Map([...files].filter((file) => this.standing(...file) !== "foreign"));
    for (const [name, content] of own) {
      if (this.standing(name, content) === "same") continue;
      mkdirSync(dirname(join(this.#path, name)), { recursive: true });
      writeFileSync(join(this.#path, name), content);
    }
    writeFileSync(join(this.#path, MANIFEST), manifestOf(own, this.#written));
  }

  /**
   * @param {string} name
   * @returns {Buffer | undefined}
   */
  #read(name) {
    const path = join(this.#path, name);
    return existsSync(path) ? readFileSync(path) : undefined;
  }

  /**
   * A copy of dist/ has no manifest. Its page is known by naming its service worker's release.
   * @returns {Record<string, string>}
   */
  #copiedByHand() {
    const [page, worker] = ["index.html", "sw.js"].map((name) => `${this.#read(name)}`);
    const version = /"([0-9a-f]{10})"/.exec(worker)?.[1];
    if (!version || !worker.includes("huarong:") || !page.includes(version)) return {};
    const contents = UNHASHED.map((name) => /** @type {const} */ ([name, this.#read(name)]));
    return Object.fromEntries(contents.flatMap(([name, it]) => (it ? [[name, digest(it)]] : [])));
  }
}
