import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { folder, repository, run } from "./support.js";

const cache = { CARGO_TARGET_DIR: resolve("target/packaged") };
const MAIN = `fn main() {
    let board: huarong::puzzle::Board = "1 2/0 3".parse().unwrap();
    print!("{board}");
}`;

test.describe.configure({ mode: "serial", timeout: 600_000 });

test("the packaged crate builds, and its examples run", () => {
  // The examples' run builds it, below.
  run("cargo", ["package", "--allow-dirty", "--locked", "--no-verify"], ".", cache);
  const version = run("cargo", ["pkgid"]).trim().split(/[#@]/).at(-1);
  const unpacked = folder();
  const archive = `${cache.CARGO_TARGET_DIR}/package/huarong-${version}.crate`;
  // An archive's files all have one old date, so without `-m` cargo would reuse an earlier build.
  run("tar", ["-xmzf", archive, "--strip-components=1"], unpacked);
  const report = run("cargo", ["test", "--doc", "--profile", "dev"], unpacked, cache);
  expect(report).toMatch(/test result: ok\. [1-9]/);
});

test("as a git dependency it builds natively, with nothing of the browser's", () => {
  const app = folder({
    "Cargo.toml": `[package]\nname = "app"\nedition = "2024"\n[dependencies]\nhuarong.git = "${repository()}"`,
    "src/main.rs": MAIN,
  });
  expect(run("cargo", ["run", "--quiet"], app, cache)).toBe("1 2/0 3");
  expect(run("cargo", ["tree"], app)).not.toMatch(/web-sys|js-sys|wasm-bindgen/);
});
