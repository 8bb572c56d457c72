// Writes the site as one file, for people who have neither Rust nor Node.js.

import { mkdirSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { readSite } from "../cli/copy.js";
import { MANIFEST, manifestOf } from "../cli/manifest.js";
import { VERSION } from "../cli/version.js";

const site = readSite("dist");
// With the manifest, the command can update what was unpacked.
const files = { ...Object.fromEntries(site), [MANIFEST]: Buffer.from(manifestOf(site)) };
const path = `target/packages/huarong-${VERSION}.zip`;
mkdirSync("target/packages", { recursive: true });
writeFileSync(path, zipSync({ huarong: files }, { level: 9 }));
console.log(path);
