// Optimises the game's wasm module, and cuts it in two: the first screen, and the extras.
// src/app/loading.rs says what keeps the first half from calling the second too soon.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Functions in a Rust module of this name are the only ways into the extras. */
const ENTRY = "::extras::";
const WORK = "target/split";
const FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];
const SMALLEST = ["-Oz", "--one-caller-inline-max-function-size=30"];

/**
 * @param {string} path of wasm-bindgen's output, with its names
 * @returns {{ first: Buffer, extras: Buffer }}
 */
export function split(path) {
  mkdirSync(WORK, { recursive: true });
  const [whole, list, first, extras] = [
    "whole.wasm",
    "extras.txt",
    "first.wasm",
    "extras.wasm",
  ].map((name) => join(WORK, name));
  binaryen("wasm-opt", path, `--no-inline=*${ENTRY}*`, ...SMALLEST, "-g", "-o", whole);
  writeFileSync(list, onlyForExtras(binaryen("wasm-dis", whole)).join("\n"));
  binaryen(
    "wasm-split",
    whole,
    `--split-funcs=@${list}`,
    "--no-placeholders",
    "--import-namespace=first",
    `--primary-output=${first}`,
    `--secondary-output=${extras}`,
  );
  for (const half of [first, extras]) {
    binaryen("wasm-opt", half, "--reorder-functions", "--strip-producers", "-o", half);
  }
  return { first: readFileSync(first), extras: readFileSync(extras) };
}

/**
 * The functions that no export or function pointer leads to, except through an entry.
 * @param {string} text the module, disassembled
 * @returns {string[]}
 */
function onlyForExtras(text) {
  /** @type {Map<string, string[]>} */
  const callees = new Map();
  const needed = new Set();
  for (const item of text.split("\n (")) {
    const names = Array.from(item.matchAll(/\$([^\s()]+)/g), (match) => match[1]);
    if (item.startsWith("func ")) callees.set(names[0], names.slice(1));
    else for (const name of names) needed.add(name);
  }
  for (const name of needed) {
    for (const callee of callees.get(name) ?? []) {
      if (!callee.includes(ENTRY)) needed.add(callee);
    }
  }
  return [...callees.keys()].filter((name) => !needed.has(name));
}

/**
 * @param {string} tool
 * @param {...string} parameters
 * @returns {string}
 */
function binaryen(tool, ...parameters) {
  return execFileSync(tool, [...parameters, ...FEATURES], { encoding: "utf8", maxBuffer: 2 ** 28 });
}
