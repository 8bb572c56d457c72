// The last release, built from its commit, as the baseline of the benchmarks.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { loadedFiles } from "../../scripts/sizes.js";
import { files } from "./harness.js";

const COMMIT = "ead3871";
export const RELEASED = "/released/";

/** @returns {string} the folder of its site, which is built the first time */
function releasedSite() {
  // Outside the checkout, where cargo would take it for part of this package.
  const tools = process.env.HUARONG_TOOLS ?? join(homedir(), ".cache/huarong");
  const folder = join(tools, `release-${COMMIT}`);
  if (!existsSync(join(folder, "dist/index.html"))) {
    mkdirSync(folder, { recursive: true });
    const source = execFileSync("git", ["archive", COMMIT], { maxBuffer: 2 ** 28 });
    execFileSync("tar", ["-x", "-C", folder], { input: source });
    execFileSync("make", ["-C", folder, "build"], { stdio: ["ignore", 2, 2] });
  }
  return join(folder, "dist");
}

/** @returns {string} the path where the benchmarks' server now has it */
export function serveReleased() {
  for (const { name, gzipped } of loadedFiles(releasedSite())) files.set(RELEASED + name, gzipped);
  return RELEASED;
}
