// Draws the puzzle pictures, the guide, the backdrops and the icons. Run it with `make pictures`.

import { mkdir, writeFile } from "node:fs/promises";
import { landDark, landLight, skyDark, skyLight } from "./backdrops.js";
import { Canvas } from "./canvas.js";
import { guide } from "./guide.js";
import { appIcon, favicon } from "./icons.js";
import { encode } from "./png.js";
import { dragon } from "./scenes/dragon.js";
import { grove } from "./scenes/grove.js";
import { kites } from "./scenes/kites.js";
import { night } from "./scenes/night.js";
import { pond } from "./scenes/pond.js";
import { river } from "./scenes/river.js";
import { snow } from "./scenes/snow.js";
import { wall } from "./scenes/wall.js";

const WWW = new URL("../../www/", import.meta.url);
const SCENES = { grove, river, night, pond, wall, snow, dragon, kites };

/** @type {(path: string, contents: Buffer | string) => Promise<void>} */
const save = async (path, contents) => {
  await writeFile(new URL(path, WWW), contents);
  console.log(`${String(contents.length).padStart(5)} B  www/${path}`);
};

await mkdir(new URL("art/scenes/", WWW), { recursive: true });
for (const [name, draw] of Object.entries(SCENES)) {
  const canvas = new Canvas(96, 96);
  draw(canvas);
  await save(`art/scenes/${name}.png`, encode(canvas));
}
await save("art/guide.png", encode(guide()));
await save("art/sky-light.png", encode(skyLight()));
await save("art/sky-dark.png", encode(skyDark()));
await save("art/land-light.png", encode(landLight()));
await save("art/land-dark.png", encode(landDark()));
for (const side of [192, 512]) await save(`site/icon-${side}.png`, encode(appIcon(side)));
await save("site/icon.svg", favicon());
