// The last release, built from its commit, as the baseline of the loading benchmark.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const COMMIT = "ead3871";

/** @returns {string} the folder of its site, which is built the first time */
export function releasedSite() {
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
