// Chapter 5: over the dunes and round an oasis, to the beacon tower.

import { pairs, sprite } from "../canvas.js";
import { DUCK, FOX, FROG } from "../motifs/animals.js";
import { dune, hill, pool, rock } from "../motifs/land.js";
import { flowers, palm } from "../motifs/plants.js";
import { CHEST } from "../motifs/props.js";
import { birds, orb } from "../motifs/sky.js";
import { BANNER, rampart, STONE, tower } from "../motifs/walls.js";
import { bands } from "../paints.js";
import {
  BLUE,
  BROWN,
  CREAM,
  GREEN,
  LEGEND,
  LIME,
  PINE,
  RED,
  ROSE,
  TAN,
  WHITE,
} from "../palette.js";
import { footpath, RIGHTWARD } from "./path.js";

/** @import { Canvas, Colour } from "../canvas.js" */

const SAND = ["#f8d490", "#e8ac68", "#dc9454", "#c07844"];

/** @param {Colour} load */
const packCamel = (load) =>
  sprite(
    { ...LEGEND, u: load },
    `
    ............tt..
    ...nn..nn...tktt
    ..tttuuttt..tttt
    .ttttuutttt.tt..
    nttttyytttttty..
    n.tttuutttttt...
    ..tttttttt......
    ..t.n...n.t.....
    ..t.n...n.t.....
    ..n.n...n.n.....`,
  );
const TENT = sprite(
  LEGEND,
  `
  .......nrr.....
  .......nr......
  ......rwr......
  ....rrwwwrr....
  ..rrrwwwwwrrr..
  rrrrwwwwwwwrrrr
  .y.y.y.y.y.y.y.
  .wwwwwnnnwwwee.
  .bbbbbnnnbbbbb.
  .wwwwwnnnwwwee.`,
);
const FLAME = sprite(LEGEND, "...r... ..ro..r .rooror royyoor roycyor .oycyo.");

/** @param {Canvas} canvas */
export function desert(canvas) {
  canvas.fill(bands(0, 36, ["#48a4e0", "#8cc8e8", "#cce4e0", CREAM]));
  orb(canvas, 34, 14, 8, [WHITE, CREAM]);
  birds(canvas, [52, 9, 61, 5], BROWN);
  for (const [x, y] of pairs([52, 26, 14, 27, 122, 24])) dune(canvas, x, y, 38, SAND.slice(2));
  hill(canvas, [0, 40, 30, 43, 60, 39, 94, 35, 129, 40], SAND[0]);
  dune(canvas, 6, 48, 26, SAND.slice(1));
  hill(canvas, [0, 62, 30, 63, 60, 54, 100, 52, 129, 58], SAND[1]);
  dune(canvas, 120, 52, 22, [SAND[0], SAND[2]]);
  dune(canvas, 6, 78, 24, [SAND[0], SAND[2]]);
  dune(canvas, 122, 100, 22, [SAND[0], SAND[2]]);
  hill(canvas, [0, 138, 40, 134, 80, 122, 129, 116], SAND[2], SAND[0]);
  dune(canvas, 120, 146, 32, [SAND[1], SAND[3]]);
  for (const [x, y] of pairs([68, 46, 46, 84, 70, 89, 48, 154, 74, 153, 112, 132, 117, 90])) {
    canvas.line([x, y + 1, x + 3, y, x + 7, y + 1], SAND[3]);
  }
  footpath(canvas, RIGHTWARD, [CREAM, TAN]);
  rampart(canvas, [68, 33, 84, 31, 104, 31, 130, 33], 6, 6);
  tower(canvas, 68, 30, 4);
  tower(canvas, 94, 20, 8);
  canvas.stamp(FLAME, 91, 11);
  canvas.stroke([95, 9, 98, 6, 104, 5, 110, 2], 0.8, 2.2, WHITE);
  canvas.stamp(BANNER, 68, 18);
  canvas.stamp(packCamel(RED), 20, 50);
  canvas.stamp(packCamel(BLUE), 38, 46);
  canvas.oval(35, 119, 27, 11, LIME);
  canvas.oval(66, 121, 9, 4, LIME);
  pool(canvas, 37, 120, 18, 6, ["#38b4cc", WHITE, GREEN]);
  for (const [x, y] of pairs([21, 100, 10, 108, 40, 103])) palm(canvas, x, y, 12, [GREEN, PINE]);
  canvas.stamp(DUCK, 36, 117);
  flowers(canvas, [56, 113, 20, 127], ROSE);
  canvas.outlined(BROWN, (layer) => layer.stamp(TENT, 82, 76));
  canvas.stamp(FOX, 103, 78);
  canvas.stamp(CHEST, 90, 150);
  canvas.outlined(PINE, (layer) => layer.stamp(FROG, 61, 117));
  rock(canvas, 7, 146, 6, STONE.slice(1));
  rock(canvas, 14, 149, 3, STONE.slice(1));
}
