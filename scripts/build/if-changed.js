// Runs `trunk build`, unless the last one had the same inputs and its outputs are untouched.
// Trunk itself runs wasm-bindgen, wasm-opt and the hook every time.

import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SOURCES = [
  "src",
  "www",
  "scripts/build",
  "index.html",
  "build.rs",
  "Cargo.toml",
  "Cargo.lock",
  "Trunk.toml",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
];
const TOOLS = ["rustc", "trunk", "wasm-opt"];
const VARIABLES = /^(SITE_URL$|HUARONG_DEV$|RUSTFLAGS$|CARGO_|TRUNK_)/;
/** `make dev` writes the bindings too. */
const OUTPUTS = ["dist", "dist-inline", "target/bindings"];
const STAMP = "target/built.txt";

/** @type {(content: string | Buffer) => string} */
const hash = (content) => createHash("sha256").update(content).digest("hex");

/**
 * @param {string} path a file or a folder
 * @returns {string[]} the name and the hash of each file there
 */
function contents(path) {
  if (!existsSync(path)) return [];
  if (statSync(path).isFile()) return [`${path} ${hash(readFileSync(path))}`];
  return readdirSync(path)
    .sort()
    .flatMap((name) => contents(join(path, name)));
}

// Read before the build, so that a file that is saved during it counts as changed.
const inputs = [
  ...SOURCES.flatMap(contents),
  ...TOOLS.map((tool) => execFileSync(tool, ["--version"], { encoding: "utf8" })),
  ...Object.entries(process.env)
    .filter(([name]) => VARIABLES.test(name))
    .sort(),
];
const stamp = () => hash(JSON.stringify([inputs, OUTPUTS.flatMap(contents)]));

if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === stamp()) {
  console.log("dist/ is up to date.");
} else {
  const { status } = spawnSync("trunk", ["build"], { stdio: "inherit" });
  if (status === 0) writeFileSync(STAMP, stamp());
  else process.exitCode = 1;
}
