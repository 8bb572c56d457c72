// Optimises the game's wasm module, and cuts it in two: the first screen, and the late code.
// src/app/downloads.rs says what keeps the first half from calling the second too soon.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { binaryen, expectCount, ITEM_START } from "./binaryen.js";

/** Each way into the late code holds this number, which is `LATE_ENTRY_MARK` in the source. */
const MARK = `(i64.const ${0x4c41_5445_434f_4445n})`;
/** The name that this script gives those functions. The compiler's names are never read. */
const ENTRY = "late_entry_";
const WORK = "target/split";
/** Rust puts its stack first, so low addresses are used only once that has all but overflowed. */
const SMALLEST = ["-Oz", "--one-caller-inline-max-function-size=30", "--low-memory-unused", "-Oz"];

/**
 * @param {string} path
 * @returns {string} the module as text, with its functions numbered and not named
 */
export function disassemble(path) {
  mkdirSync(WORK, { recursive: true });
  const stripped = join(WORK, "stripped.wasm");
  binaryen("wasm-opt", path, "--strip-debug", "--strip-dwarf", "-o", stripped);
  return binaryen("wasm-dis", stripped);
}

/**
 * @param {string} text from `disassemble`
 * @param {{ optimises: boolean }} options
 * @returns {{ first: Buffer, late: Buffer }}
 */
export function split(text, { optimises }) {
  const names = ["whole.wat", "whole.wasm", "late.txt", "first.wasm", "late.wasm"];
  const [source, whole, list, first, late] = names.map((name) => join(WORK, name));
  writeFileSync(source, nameEntries(text));
  const passes = optimises ? [`--no-inline=${ENTRY}*`, ...SMALLEST] : [];
  binaryen("wasm-opt", source, ...passes, "-g", "-o", whole);

  const moved = onlyLate(binaryen("wasm-dis", whole));
  const entries = moved.filter((name) => name.startsWith(ENTRY));
  expectCount("ways into the late code after optimising", entries.length, entriesInSource());
  writeFileSync(list, moved.join("\n"));
  binaryen(
    "wasm-split",
    whole,
    `--split-funcs=@${list}`,
    "--no-placeholders",
    "--import-namespace=first",
    `--primary-output=${first}`,
    `--secondary-output=${late}`,
  );
  importDirectly(first, late);
  // Rebuilding the control flow from scratch finds savings that `-Oz` alone does not.
  const tidying = optimises ? ["--flatten", "--rereloop", ...SMALLEST] : [];
  for (const half of [first, late])
    binaryen("wasm-opt", half, ...tidying, "--strip-producers", "-o", half);
  return { first: readFileSync(first), late: readFileSync(late) };
}

/**
 * The split has the first half import each of the glue's functions and export it again. Here the late
 * half takes them from the glue itself, so the first need not name those that it never calls.
 * @param {string} first the path of a half, which is rewritten
 * @param {string} late
 * @returns {void}
 */
function importDirectly(first, late) {
  const [firstText, lateText] = [first, late].map((path) => binaryen("wasm-dis", path));
  const glue = firstText.matchAll(/\(import ("js" "[^"]+") \(func (\S+) /g);
  const sources = new Map(Array.from(glue, ([, source, name]) => [name, source]));
  /** @type {Map<string, string>} */
  const passedOn = new Map();
  const kept = firstText.replace(/\(export (".+") \(func (\S+)\)\)/g, (line, label, name) => {
    const source = sources.get(name);
    if (source) passedOn.set(label, source);
    return source ? "" : line;
  });
  let count = 0;
  const direct = lateText.replace(/\(import "first" (".+") /g, (start, label) => {
    count += Number(passedOn.has(label));
    return passedOn.has(label) ? `(import ${passedOn.get(label)} ` : start;
  });
  expectCount("imports that the late half takes from the glue", count, passedOn.size);
  writeFileSync(first, kept);
  writeFileSync(late, direct);
}

/** @returns {number} how many times the Rust source calls `late.run` */
function entriesInSource() {
  const names = readdirSync("src", { recursive: true, encoding: "utf8" });
  const sources = names
    .filter((name) => name.endsWith(".rs"))
    .map((name) => readFileSync(join("src", name), "utf8"));
  return sources.join("").match(/\blate\s*\.run\(/g)?.length ?? 0;
}

/**
 * @param {string} text the module, disassembled
 * @returns {string} the same, with each marked function renamed
 */
function nameEntries(text) {
  const marked = text
    .split(ITEM_START)
    .filter((item) => item.startsWith("func ") && item.includes(MARK));
  expectCount("marked ways into the late code", marked.length, entriesInSource());
  const numbers = marked.map((item) => /^func \$(\d+)/.exec(item)?.[1]);
  // Locals are numbered too, so only what follows these words is a function.
  const mention = new RegExp(`(?<=(?:func|call) \\$)(?:${numbers.join("|")})\\b`, "g");
  return text.replace(mention, (number) => ENTRY + number);
}

/**
 * The functions that no export or function pointer leads to, except through an entry.
 * @param {string} text the module, disassembled
 * @returns {string[]}
 */
function onlyLate(text) {
  /** @type {Map<string, string[]>} */
  const callees = new Map();
  const needed = new Set();
  /** @type {(item: string, pattern: RegExp) => string[]} */
  const namesIn = (item, pattern) => Array.from(item.matchAll(pattern), (match) => match[1]);
  /** @type {(names: string[]) => void} */
  const need = (names) => {
    for (const name of names) if (!name.startsWith(ENTRY)) needed.add(name);
  };
  for (const item of text.split(ITEM_START)) {
    const [name, ...called] = namesIn(item, /(?:func|call) \$([^\s()]+)/g);
    if (item.startsWith("func ")) callees.set(name, called);
    else if (/^(export|start) /.test(item)) need(namesIn(item, /(?:func|start) \$([^\s()]+)/g));
    else if (item.startsWith("elem ")) need(namesIn(item, /(?<!elem|table) \$([^\s()]+)/g));
  }
  for (const name of needed) need(callees.get(name) ?? []);
  return [...callees.keys()].filter((name) => !needed.has(name));
}
