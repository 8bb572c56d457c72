import { execFileSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

const scratch = mkdtempSync(join(tmpdir(), "huarong-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function run(command, parameters, cwd, env = {}) {
  const options = { cwd, encoding: "utf8", stdio: "pipe", env: { ...process.env, ...env } };
  return execFileSync(command, parameters, options);
}

/** A new folder outside the checkout, with these files. */
export function folder(files = {}) {
  return write(mkdtempSync(join(scratch, "folder-")), files);
}

export function write(path, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  return path;
}

/** The URL of a repository that holds the checkout as it stands, committed or not. */
export function repository() {
  const path = folder();
  const names = run("git", ["ls-files", "--cached", "--others", "--exclude-standard"]).split("\n");
  for (const name of names.filter((name) => existsSync(name))) cpSync(name, join(path, name));
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"];
  for (const step of [["init"], ["add", "."], [...author, "commit", "--message", "Test"]]) {
    run("git", step, path);
  }
  return `file://${path}`;
}

/**
 * An environment in which a clone of that repository reuses what `make build` has compiled from the
 * same sources. Cargo goes by dates, so git dates the clone's files back. A missing one still fails.
 */
export function withCompiledCrate() {
  const hooks = folder({
    "post-checkout": "#!/bin/sh\ngit ls-files -z | xargs -0 touch -t 200001010000",
  });
  chmodSync(join(hooks, "post-checkout"), 0o755);
  return {
    CARGO_TARGET_DIR: resolve("target"),
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: "core.hooksPath",
    GIT_CONFIG_VALUE_0: hooks,
  };
}

let packed;

/** The path of the npm package. Packing the checkout itself would build again, under the other tests. */
export function tarball() {
  if (packed) return packed;
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  const copy = folder({ "package.json": JSON.stringify({ ...manifest, scripts: {} }) });
  for (const name of manifest.files) cpSync(name, join(copy, name), { recursive: true });
  packed = join(copy, run("npm", ["pack", "--silent"], copy).trim());
  return packed;
}
