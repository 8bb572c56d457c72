// Points a copy of the game at a huarong-server.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @import { Files } from "./manifest.js" */

const ELEMENT = "<huarong-puzzle>";
/** It goes into HTML and into each generator's template, so it has no character that any of them reads. */
const PLAIN_URL = /^(https?:\/\/\w|https?:\/\/\[|\/(?!\/))[\w.~:/[\]-]*$/;

/**
 * @param {string | undefined} asked the option's value. An empty one takes the server away.
 * @param {string} folder that the game goes in. An update keeps the server of the copy there.
 * @returns {string} the server's URL, or nothing
 */
export function chooseServer(asked, folder) {
  const page = join(folder, "index.html");
  const earlier = existsSync(page) ? readFileSync(page, "utf8") : "";
  const server = asked?.trim() ?? /<huarong-puzzle server="([^"]*)">/.exec(earlier)?.[1] ?? "";
  if (server === "" || PLAIN_URL.test(server)) return server;
  throw new Error(`"${server}" is not a server's URL, such as https://scores.example or /scores/`);
}

/**
 * @param {Files} files
 * @param {string} server
 * @returns {Files}
 */
export function withServer(files, server) {
  if (server === "") return files;
  const page = `${files.get("index.html")}`.replace(ELEMENT, `<huarong-puzzle server="${server}">`);
  // A browser keeps the page until its service worker changes.
  const worker = `${files.get("sw.js")}\n// server ${server}\n`;
  return new Map(files).set("index.html", Buffer.from(page)).set("sw.js", Buffer.from(worker));
}
