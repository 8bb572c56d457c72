// Set-up on systems that these tests do not run on. Their commands are stood in for, and nothing is downloaded.

import assert from "node:assert/strict";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, run } from "../packages/support.js";

const failing = (names) => Object.fromEntries(names.split(" ").map((name) => [name, "exit 1"]));

/** Returns the address that was asked for, and the programs that were installed. */
function setUp(tool, system, processor) {
  const commands = {
    ...failing("micromamba cargo trunk hugo"),
    uname: `case $1 in -s) echo ${system};; -m) echo ${processor};; *) echo ${system} ${processor};; esac`,
    curl: `cd "$HUARONG_TOOLS"; echo "\${@: -1}" >asked; touch program; tar -cz program`,
    pkgutil: 'test -s "$2" && mkdir -p "$3/Payload" && touch "$3/Payload/hugo"',
  };
  const scripts = Object.entries(commands).map(([name, text]) => [
    name,
    `#!/usr/bin/env bash\n${text}`,
  ]);
  const [bin, tools] = [folder(Object.fromEntries(scripts)), folder()];
  for (const [name] of scripts) chmodSync(join(bin, name), 0o755);
  run("scripts/setup.sh", [tool], ".", {
    HUARONG_TOOLS: tools,
    PATH: `${bin}:${process.env.PATH}`,
  });
  return [readFileSync(join(tools, "asked"), "utf8").trim(), readdirSync(join(tools, tool, "bin"))];
}

for (const [tool, system, processor, file, program] of [
  ["hugo", "Darwin", "arm64", /\/v([\d.]+)\/hugo_\1_darwin-universal\.pkg$/, "hugo"],
  ["hugo", "Linux", "aarch64", /\/v([\d.]+)\/hugo_\1_linux-arm64\.tar\.gz$/, "program"],
  ["trunk", "Darwin", "arm64", /\/trunk-aarch64-apple-darwin\.tar\.gz$/, "program"],
  ["trunk", "Linux", "x86_64", /\/trunk-x86_64-unknown-linux-musl\.tar\.gz$/, "program"],
]) {
  test(`without conda or a compiler, ${tool} comes from its release for ${system}`, () => {
    const [address, installed] = setUp(tool, system, processor);
    assert.match(address, file);
    assert.deepEqual(installed, [program]);
  });
}
