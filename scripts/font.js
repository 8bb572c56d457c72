// Cuts Fusion Pixel down to the characters that the game uses. Run it with `make font`.

import { copyFile, readFile, writeFile } from "node:fs/promises";
import { createFont, woff2 } from "fonteditor-core";
import { fontParts } from "./glyphs.js";

const PACKAGE = "node_modules/@fontsource/fusion-pixel-12px-proportional-sc";
const SOURCE = `${PACKAGE}/files/fusion-pixel-12px-proportional-sc-latin-400-normal.woff2`;
/** The licence reserves the original's name, so a subset must have its own. */
const FAMILY = "Huarong Pixel";

await woff2.init();
const openType = Buffer.from(woff2.decode(await readFile(SOURCE)));

for (const [path, subset] of Object.entries(fontParts())) {
  const font = createFont(openType, { type: "otf", subset });

  const tables = font.get();
  // Its space is as wide as a digit, which spreads a sentence thin.
  const space = tables.glyf.find((glyph) => glyph.unicode?.includes(0x20));
  if (space) space.advanceWidth = tables.head.unitsPerEm / 3;
  tables.name = {
    copyright: tables.name.copyright,
    fontFamily: FAMILY,
    fontSubFamily: "Regular",
    uniqueSubFamily: FAMILY,
    fullName: FAMILY,
    postScriptName: FAMILY.replace(" ", ""),
    version: "1.0",
    licence: "SIL Open Font License, Version 1.1",
    urlOfLicence: "https://openfontlicense.org",
  };

  const output = font.write({ type: "woff2", toBuffer: true });
  await writeFile(path, output);
  console.log(`${path}: ${subset.length} characters, ${output.length} bytes`);
}
await copyFile(`${PACKAGE}/LICENSE`, "www/font/OFL.txt");
