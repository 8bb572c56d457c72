import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { readLanguages } from "../../scripts/build/languages.js";

const ENGLISH = readFileSync("www/languages/en.txt", "utf8");

function withFrench(text) {
  const folder = mkdtempSync(join(tmpdir(), "huarong-"));
  cpSync("www/languages", folder, { recursive: true });
  writeFileSync(join(folder, "fr.txt"), text);
  try {
    return readLanguages(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test("a third language needs only its file", () => {
  assert.deepEqual(
    withFrench(ENGLISH).map(({ tag }) => tag),
    ["en", "fr", "zh-Hans"],
  );
});

test("the build refuses a language with a gap, a stray phrase or a lost slot", () => {
  assert.throws(() => withFrench(ENGLISH.replace(/^Rule =.*/m, "")), /fr.txt lacks Rule/);
  assert.throws(() => withFrench(`${ENGLISH}Stray = x`), /fr.txt has Stray/);
  assert.throws(
    () => withFrench(ENGLISH.replace("Your best: {0}", "Your best")),
    /gives BestTime other slots/,
  );
});
