// Draws the puzzle pictures, the maps, the guide, the rivals, the badges, the boats, the backdrops and the icons.
// Run it with `make pictures`.

import { mkdir, writeFile } from "node:fs/promises";
import { landDark, landLight, skyDark, skyLight } from "./backdrops.js";
import { badges, stars } from "./badges.js";
import { boats } from "./boats.js";
import { Canvas } from "./canvas.js";
import { guide } from "./guide.js";
import { appIcon, favicon } from "./icons.js";
import { bamboo } from "./maps/bamboo.js";
import { desert } from "./maps/desert.js";
import { ferry } from "./maps/ferry.js";
import { gorge } from "./maps/gorge.js";
import { orchard } from "./maps/orchard.js";
import { HEIGHT, WIDTH } from "./maps/path.js";
import { town } from "./maps/town.js";
import { encode } from "./png.js";
import { rivals } from "./rivals.js";
import { buffalo } from "./scenes/buffalo.js";
import { camel } from "./scenes/camel.js";
import { carp } from "./scenes/carp.js";
import { dragon } from "./scenes/dragon.js";
import { grove } from "./scenes/grove.js";
import { kites } from "./scenes/kites.js";
import { lion } from "./scenes/lion.js";
import { monkey } from "./scenes/monkey.js";
import { night } from "./scenes/night.js";
import { phoenix } from "./scenes/phoenix.js";
import { pond } from "./scenes/pond.js";
import { river } from "./scenes/river.js";
import { snow } from "./scenes/snow.js";
import { tiger } from "./scenes/tiger.js";
import { wall } from "./scenes/wall.js";

const WWW = new URL("../../www/", import.meta.url);
const SCENES = { grove, river, night, pond, wall, snow, dragon, kites };
const REWARDS = { tiger, monkey, buffalo, phoenix, camel, lion, carp };
const MAPS = { bamboo, orchard, ferry, gorge, desert, town };

/** @type {(path: string, contents: Buffer | string) => Promise<void>} */
const save = async (path, contents) => {
  await writeFile(new URL(path, WWW), contents);
  console.log(`${String(contents.length).padStart(5)} B  www/${path}`);
};

/** @type {(folder: string, width: number, height: number, pictures: Record<string, (canvas: Canvas) => void>) => Promise<void>} */
const saveAll = async (folder, width, height, pictures) => {
  await mkdir(new URL(folder, WWW), { recursive: true });
  for (const [name, draw] of Object.entries(pictures)) {
    const canvas = new Canvas(width, height);
    draw(canvas);
    await save(`${folder}/${name}.png`, encode(canvas));
  }
};

await saveAll("art/scenes", 96, 96, { ...SCENES, ...REWARDS });
await saveAll("art/maps", WIDTH, HEIGHT, MAPS);
await save("art/guide.png", encode(guide()));
await save("art/rivals.png", encode(rivals()));
await save("art/badges.png", encode(badges()));
await save("art/boats.png", encode(boats()));
await save("art/stars.png", encode(stars()));
await save("art/sky-light.png", encode(skyLight()));
await save("art/sky-dark.png", encode(skyDark()));
await save("art/land-light.png", encode(landLight()));
await save("art/land-dark.png", encode(landDark()));
for (const side of [192, 512]) await save(`site/icon-${side}.png`, encode(appIcon(side)));
await save("site/icon.svg", favicon());
