// Chapter 2: through peach blossom and farmyards, to the village hall.

import { pairs } from "../canvas.js";
import { CAT, CHICK, HEN, PIG } from "../motifs/animals.js";
import { house } from "../motifs/buildings.js";
import { hill, peak } from "../motifs/land.js";
import { child } from "../motifs/people.js";
import { BLOSSOM, flowers, tree, tufts } from "../motifs/plants.js";
import { fence, SMALL_LANTERN, WELL } from "../motifs/props.js";
import { birds, cloud } from "../motifs/sky.js";
import { BANNER } from "../motifs/walls.js";
import { bands } from "../paints.js";
import { BLUE, BROWN, GOLD, INK, RED, TAN, WHITE, WINE } from "../palette.js";
import { EARTH, footpath, LEFTWARD } from "./path.js";

/** @import { Canvas, Path } from "../canvas.js" */

const SKY = ["#88c4f0", "#b8dcf8", "#ffe0e4"];
const GRASS = ["#c4ea80", "#a8dc6c", "#88cc60"];
const WHITEWASH = ["#5c6078", INK, WHITE, BLUE];

/** @type {(canvas: Canvas, places: Path, radius: number) => void} */
const peachTrees = (canvas, places, radius) => {
  for (const [x, y] of pairs(places)) {
    canvas.oval(x + 1, Math.round(y + radius * 1.5) - 1, radius - 2, 1, "#66bb55");
    tree(canvas, x, y, radius, BLOSSOM);
  }
};

/** @param {Canvas} canvas */
export function orchard(canvas) {
  canvas.fill(bands(0, 32, SKY));
  cloud(canvas, 68, 12, 22, [WHITE, SKY[1]]);
  cloud(canvas, 10, 14, 20, [WHITE, SKY[1]]);
  peak(canvas, 112, 12, 34, 30, ["#c8b8e4", "#aca0d4"]);
  peak(canvas, 84, 21, 30, 20, ["#c8b8e4", "#aca0d4"]);
  birds(canvas, [88, 6, 97, 10], WHITEWASH[0]);
  hill(canvas, [0, 36, 36, 32, 80, 38, 129, 35], GRASS[0]);
  hill(canvas, [0, 60, 40, 68, 90, 64, 129, 70], GRASS[1]);
  hill(canvas, [0, 100, 50, 114, 90, 130, 129, 126], GRASS[2]);
  canvas.polygon([88, 116, 129, 115, 129, 130, 84, 130], (_, y) => (y % 3 ? GOLD : "#66bb55"));
  tufts(canvas, [50, 46, 76, 82, 50, 88, 52, 124, 76, 153, 22, 99, 110, 140], "#66bb55");
  footpath(canvas, LEFTWARD, EARTH);
  house(canvas, 36, 26, 7, WHITEWASH);
  house(canvas, 36, 37, 11, WHITEWASH);
  for (const x of [21, 47]) canvas.stamp(SMALL_LANTERN, x, 30);
  canvas.stamp(BANNER, 36, 3);
  house(canvas, 66, 42, 7, WHITEWASH);
  house(canvas, 101, 58, 8, WHITEWASH);
  house(canvas, 26, 82, 7, WHITEWASH);
  house(canvas, 104, 112, 8, WHITEWASH);
  peachTrees(canvas, [80, 36, 96, 33, 122, 35, 12, 30, 55, 29], 5);
  peachTrees(canvas, [3, 42, 16, 50, 83, 47, 120, 52, 6, 70, 115, 74, 126, 88], 8);
  peachTrees(canvas, [9, 96, 122, 104, 2, 116, 14, 134, 123, 138, 3, 152], 9);
  fence(canvas, 19, 85, 6);
  canvas.stamp(WELL, 44, 77);
  canvas.stamp(CAT, 101, 38);
  canvas.stamp(child(RED), 83, 103);
  canvas.outlined(BROWN, (layer) => layer.stamp(HEN, 56, 118));
  for (const x of [66, 73]) canvas.outlined(TAN, (layer) => layer.stamp(CHICK, x, 121));
  canvas.outlined(WINE, (layer) => layer.stamp(PIG, 28, 149));
  fence(canvas, 23, 155, 7);
  flowers(canvas, [55, 54, 72, 88, 56, 154, 116, 157, 47, 118], WHITE);
}
