import assert from "node:assert/strict";
import { test } from "node:test";
import { openSync } from "fontkit";
import { fontParts, neededCodePoints } from "../../scripts/glyphs.js";

const parts = Object.entries(fontParts()).map(([path, subset]) => [openSync(path), subset]);

test("the font covers every string and every word of a generated name", () => {
  const needed = neededCodePoints();
  // One each from a phrase, an error, a noun, an ornament, the markup and the styles.
  for (const sample of "撤调兔ツ×▼") assert.ok(needed.includes(sample.codePointAt(0)), sample);
  const missing = parts.flatMap(([font, subset]) =>
    subset.filter((codePoint) => !font.hasGlyphForCodePoint(codePoint)),
  );
  assert.equal(String.fromCodePoint(...missing), "", "run `make font`");
});

test("the subset keeps its copyright, and not the reserved name", () => {
  for (const [font] of parts) {
    assert.match(font.copyright, /TakWolf/);
    assert.doesNotMatch(`${font.familyName} ${font.fullName} ${font.postscriptName}`, /Fusion/);
  }
});
