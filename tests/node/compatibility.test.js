// Checks what is shipped against MDN's data on the oldest browsers that the game runs in.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "acorn";
import { transformSync } from "esbuild";
import { BROWSERS } from "../../scripts/build/bundle.js";
import { stringsIn, tooNewInCss, tooNewInScript } from "./support/compatibility.js";

const words = (...lines) => lines.join(" ").split(" ");
const OPTIONAL_IN_SCRIPTS = words(
  // Each is looked for before it is used, or its failure is caught.
  ".Segmenter .segment .adoptedStyleSheets .replaceSync trustedTypes .createPolicy .createHTML",
  ".databases .detached .dispose .getCoalescedEvents .resultingClientId .share .vibrate",
  // The game's own names, which some new interface has too.
  ".configure .draw .memory .phrases .run .tag",
);
/** Refinements, without which the game is whole, and what is also written with a prefix. */
const OPTIONAL_IN_CSS = words(
  "cursor resize (forced-colors) forced-color-adjust lch() overscroll-behavior scrollbar-color",
  "text-wrap user-select",
);

const read = (name) => readFileSync(`dist/${name}`, "utf8");
const late = (name) =>
  read(`late/${readdirSync("dist/late").find((it) => it.startsWith(name) && it.endsWith(".js"))}`);
const page = read("index.html");
const inline = Array.from(page.matchAll(/<script[^>]*>(.*?)<\/script>/gs), (match) => match[1]);
const scripts = [
  read("huarong.js"),
  read("sw.js"),
  ...["app", "library", "worker"].map(late),
  ...inline,
];
const styles = [
  stringsIn(scripts[0]).find((text) => text.includes(":host{")),
  stringsIn(late("app")).find((text) => text.includes("#transport{")),
  /<style>(.*?)<\/style>/s.exec(page)[1],
];
const distinct = (lists) => [...new Set(lists.flat())].sort();

test("no script has syntax that would need lowering", () => {
  for (const script of scripts) {
    // For some targets, esbuild puts brackets round a function that is called at once.
    const printed = (target) => transformSync(script, { target }).code.replace(/[()]/g, "");
    assert.ok(printed(BROWSERS) === printed("esnext"), script.slice(0, 60));
  }
});

test("the script that tells of an old browser is ES5", () => {
  const script = inline.find((it) => it.includes("DOMContentLoaded"));
  assert.match(script, /too-old/);
  parse(script, { ecmaVersion: 5 });
});

test("the scripts need nothing newer", () => {
  assert.deepEqual(distinct(scripts.map(tooNewInScript)), OPTIONAL_IN_SCRIPTS.sort());
});

test("the styles need nothing newer", () => {
  const isNeeded = (label) =>
    !/^:?-(webkit|moz)-/.test(label) && !OPTIONAL_IN_CSS.includes(label.split(": ")[0]);
  assert.deepEqual(distinct(styles.map(tooNewInCss)).filter(isNeeded), []);
});

test("the checks find what once shut old phones out", () => {
  const css =
    "@container (width > 1px) { a:has(b) { height: 1svh; color: color-mix(in srgb, red, blue) } }";
  assert.deepEqual(tooNewInCss(css).sort(), [":has", "@container", "color-mix()", "range", "svh"]);
  const script = "list.toSorted(); Promise.withResolvers(); new CompressionStream(); list.at(0)";
  assert.deepEqual(tooNewInScript(script).sort(), [
    ".toSorted",
    ".withResolvers",
    "CompressionStream",
  ]);
});
