import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { pages } from "./pages.js";

const found = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);

function anchorsOf(path) {
  const headings = found(pages.find((page) => page.path === path).prose, /^#+ (.*)/gm);
  return headings.map((heading) => heading.toLowerCase().replace(/[',]/g, "").replaceAll(" ", "-"));
}

for (const { path, prose } of pages) {
  test(`the links, paths and make targets in ${path} exist`, () => {
    for (const link of found(prose, /\]\((?!https:)(.*?)\)/g)) {
      const [name, anchor] = link.split("#");
      const target = name ? join(dirname(path), name) : path;
      expect(existsSync(target), link).toBe(true);
      if (anchor) expect(anchorsOf(target), link).toContain(anchor);
    }
    for (const name of found(prose, /`((?:src|www|tests|scripts|benches|dist)\/[\w./-]*)`/g)) {
      expect(existsSync(name), name).toBe(true);
    }
    const targets = found(readFileSync("Makefile", "utf8"), /^([\w-]+):/gm);
    expect(targets).toEqual(expect.arrayContaining(found(prose, /`make ([\w-]+)/g)));
  });
}
