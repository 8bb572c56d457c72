// Optimises the game's wasm module, and cuts it in two: the first screen, and the extras.
// src/app/loading.rs says what keeps the first half from calling the second too soon.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { binaryen, ITEM_START } from "./binaryen.js";

/** Functions in a Rust module of this name are the only ways into the extras. */
const ENTRY = "::extras::";
const WORK = "target/split";
const SMALLEST = ["-Oz", "--one-caller-inline-max-function-size=30"];

/**
 * @param {string} text the module, disassembled, with its names
 * @returns {{ first: Buffer, extras: Buffer }}
 */
export function split(text) {
  mkdirSync(WORK, { recursive: true });
  const names = ["whole.wat", "whole.wasm", "extras.txt", "first.wasm", "extras.wasm"];
  const [source, whole, list, first, extras] = names.map((name) => join(WORK, name));
  writeFileSync(source, text);
  binaryen("wasm-opt", source, `--no-inline=*${ENTRY}*`, ...SMALLEST, "-Oz", "-g", "-o", whole);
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
    binaryen("wasm-opt", half, "--strip-producers", "-o", half);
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
  /** @type {(names: string[]) => void} */
  const need = (names) => {
    for (const name of names) if (!name.includes(ENTRY)) needed.add(name);
  };
  for (const item of text.split(ITEM_START)) {
    const names = Array.from(item.matchAll(/\$([^\s()]+)/g), (match) => match[1]);
    if (item.startsWith("func ")) callees.set(names[0], names.slice(1));
    else need(names);
  }
  for (const name of needed) need(callees.get(name) ?? []);
  return [...callees.keys()].filter((name) => !needed.has(name));
}
