import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { resolve } from "node:path";
import { test } from "node:test";
import config from "../../playwright.config.js";
import { folder, run } from "../packages/support.js";

const commandsOf = (...targets) => run("make", ["--dry-run", ...targets]);

test("the two test targets run each Playwright project once between them", () => {
  const named = commandsOf("test", "test-release").match(/(?<=--project )[\w-]+(?=\s)/g);
  assert.deepEqual(named.sort(), config.projects.map(({ name }) => name).sort());
});

test("make test installs nothing that needs root, conda or a newer Node.js", () => {
  assert.doesNotMatch(commandsOf("test"), /setup\.sh.* (actionlint|blogs|engines|postgres|nginx)/);
});

test("a download over its ceiling is a warning, and in CI an error", () => {
  const cwd = folder({ "dist/huarong.js": randomBytes(1_000_000) });
  for (const [CI, expected] of [
    ["", 0],
    ["true", 1],
  ]) {
    const options = { cwd, encoding: "utf8", env: { ...process.env, CI } };
    const { status, stderr } = spawnSync("node", [resolve("scripts/size.js")], options);
    assert.match(stderr, /over a ceiling/);
    assert.equal(status, expected);
  }
});
