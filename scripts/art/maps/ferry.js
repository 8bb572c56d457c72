// Chapter 3: over the river by the red bridge, to the pagoda.

import { pairs, smooth, sprite } from "../canvas.js";
import { BUFFALO, CARP, DUCK, EGRET, FROG } from "../motifs/animals.js";
import { junk, pagoda, SAMPAN, SLATE } from "../motifs/buildings.js";
import { hill, peak } from "../motifs/land.js";
import { BLOSSOM, FOLIAGE, flowers, reeds, tree, tufts, willow } from "../motifs/plants.js";
import { birds, cloud, orb } from "../motifs/sky.js";
import { bands, noise } from "../paints.js";
import { BLUE, GREEN, LEGEND, LIME, PINE, RED, WHITE, WINE } from "../palette.js";
import { EARTH, footpath, RIGHTWARD } from "./path.js";

/** @import { Canvas } from "../canvas.js" */

const SKY = ["#64b8f0", "#98d8f4", "#d4f0ec"];
const GRASS = ["#b0dc78", LIME, "#66bb55"];
const WATER = ["#48a4e0", SKY[1], BLUE];
const RIVER = smooth([
  ...[140, 60, 112, 68, 88, 70, 76, 80, 70, 92, 69, 106, 62, 115, 48, 110, 28, 100, -10, 98],
  ...[-10, 134, 20, 131, 48, 128, 70, 126, 80, 116, 81, 102, 86, 93, 108, 94, 140, 98],
]);

/** @type {(canvas: Canvas, x: number, foot: number) => void} */
const redBridge = (canvas, x, foot) =>
  canvas.outlined(WINE, (layer) => {
    for (let out = -10; out <= 10; out++) {
      const top = foot - 8 - Math.round(4 * Math.cos(out / 6.4));
      layer.rect(x + out, top, 1, 10, RED);
      layer.rect(x + out, top + 2, 1, 5, out % 2 ? EARTH[0] : EARTH[1]);
      if (out % 5) continue;
      for (const y of [top - 2, top + 5]) layer.stamp(sprite(LEGEND, "y r r"), x + out, y);
    }
  });

/** @param {Canvas} canvas */
export function ferry(canvas) {
  canvas.fill(bands(0, 34, SKY));
  orb(canvas, 28, 12, 7, [WHITE, SKY[2]]);
  for (const [x, y] of pairs([8, 18, 46, 20, 120, 14]))
    peak(canvas, x, y, 26, 28, ["#b4e2c0", "#98d2b4"]);
  for (const [x, y] of pairs([28, 26, 65, 13])) peak(canvas, x, y, 26, 32, ["#74bca4", "#58a488"]);
  cloud(canvas, 56, 30, 22, [WHITE, SKY[2]]);
  birds(canvas, [46, 6, 55, 3], BLUE);
  hill(canvas, [0, 43, 50, 42, 76, 39, 94, 35, 129, 41], GRASS[0]);
  hill(canvas, [0, 60, 40, 56, 80, 56, 129, 52], GRASS[1]);
  hill(canvas, [0, 120, 70, 118, 129, 84], GRASS[2]);
  canvas.outlined(EARTH[0], (layer) => {
    layer.polygon(RIVER, WATER[0]);
    layer.fill((x, y) => layer.at(x, y) && (layer.at(x, y - 2) ? "" : WATER[2]));
    layer.fill((x, y) =>
      layer.at(x, y) === WATER[0] && y % 4 === 1 && noise(x >> 2, y) < 0.25 ? WATER[1] : "",
    );
  });
  tufts(canvas, [66, 47, 48, 82, 18, 88, 48, 153, 76, 150, 112, 104, 104, 58], GREEN);
  footpath(canvas, RIGHTWARD, EARTH);
  redBridge(canvas, 75, 107);
  pagoda(canvas, 94, 38, 4, SLATE);
  tree(canvas, 113, 39, 6, FOLIAGE);
  tree(canvas, 124, 47, 7, BLOSSOM);
  tree(canvas, 5, 50, 7, FOLIAGE);
  willow(canvas, 22, 66);
  willow(canvas, 9, 93);
  willow(canvas, 120, 130);
  tree(canvas, 6, 146, 8, BLOSSOM);
  tree(canvas, 122, 149, 8, FOLIAGE);
  canvas.stamp(BUFFALO, 37, 48);
  junk(canvas, 31, 124, 14);
  canvas.stamp(SAMPAN, 93, 77);
  canvas.stamp(CARP, 80, 81);
  canvas.stamp(DUCK, 54, 118);
  canvas.stamp(EGRET, 108, 59);
  reeds(canvas, [3, 122, 8, 125, 13, 123], 136, PINE);
  reeds(canvas, [119, 88, 124, 86], 99, PINE);
  canvas.outlined(PINE, (layer) => layer.stamp(FROG, 96, 149));
  flowers(canvas, [58, 52, 62, 86, 20, 139, 86, 154, 110, 143], WHITE);
}
