import { readFileSync } from "node:fs";

const manifest = readFileSync(new URL("../package.json", import.meta.url), "utf8");

/** @type {string} */
export const VERSION = JSON.parse(manifest).version;
