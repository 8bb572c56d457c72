// Chapter 1: through a bamboo grove in the morning, to a thatched hut.

import { BUTTERFLY, CARP, DUCK, RABBIT, RED_PANDA } from "../motifs/animals.js";
import { hill, peak, pool } from "../motifs/land.js";
import { bamboo as cane, FOLIAGE, flowers, MUSHROOM, SHOOT, tufts } from "../motifs/plants.js";
import { SMALL_LANTERN, WELL } from "../motifs/props.js";
import { CRANE, cloud, orb } from "../motifs/sky.js";
import { bands } from "../paints.js";
import { AZURE, BROWN, CREAM, GOLD, GREY, PINE, PINK, RED, TAN, WHITE } from "../palette.js";
import { EARTH, footpath, RIGHTWARD } from "./path.js";

/** @import { Canvas } from "../canvas.js" */

const HAZE = ["#b4e2c0", "#98d2b4", "#74bca4"];
const GRASS = ["#c4ea80", "#98d464", "#66bb55"];

/** @param {Canvas} canvas */
const hut = (canvas) =>
  canvas.outlined(BROWN, (layer) => {
    layer.rect(82, 26, 25, 11, EARTH[0]);
    layer.rect(82, 26, 25, 2, TAN);
    layer.rect(91, 28, 7, 9, RED);
    layer.rect(93, 29, 3, 8, BROWN);
    for (const x of [84, 100]) {
      layer.rect(x, 29, 5, 5, (column, y) => (column === x + 2 || y === 31 ? TAN : WHITE));
    }
    layer.rect(100, 11, 3, 5, GREY);
    layer.polygon([86, 15, 102, 15, 111, 25, 77, 25], (x, y) =>
      (x + (y >> 2)) % 3 && y < 25 ? GOLD : TAN,
    );
  });

/** @param {Canvas} canvas */
export function bamboo(canvas) {
  canvas.fill(bands(0, 36, ["#7fd0dc", "#a8e4dc", "#d4f2d4", CREAM]));
  orb(canvas, 41, 17, 8, [GOLD, CREAM]);
  peak(canvas, 28, 20, 28, 24, HAZE);
  peak(canvas, 66, 14, 28, 30, HAZE.slice(1));
  peak(canvas, 49, 27, 22, 16, HAZE.slice(1));
  cloud(canvas, 73, 31, 18, [WHITE, HAZE[0]]);
  canvas.stamp(CRANE, 66, 2);
  for (let x = 1; x < 130; x += 5) {
    if (x > 30 && x < 74) continue;
    canvas.rect(x, 16 + (x % 3) * 3, 2, 30, (_, y) => HAZE[(y + x) % 7 ? 2 : 0]);
  }
  hill(canvas, [0, 42, 40, 42, 70, 38, 94, 34, 129, 39], GRASS[0]);
  hill(canvas, [0, 62, 30, 66, 70, 52, 100, 56, 129, 60], GRASS[1]);
  tufts(canvas, [72, 44, 48, 82, 72, 88, 103, 68, 48, 153, 76, 148, 76, 124, 102, 98], GRASS[2]);
  footpath(canvas, RIGHTWARD, EARTH);
  hut(canvas);
  canvas.stroke([101, 8, 100, 5, 103, 2], 0.6, 1.6, WHITE);
  canvas.stamp(SMALL_LANTERN, 76, 27);
  pool(canvas, 38, 119, 19, 7, [AZURE, WHITE, PINE]);
  for (const [x, top, foot] of [
    [19, -4, 54],
    [6, -4, 66],
    [122, -4, 64],
    [111, 48, 96],
    [16, 62, 108],
    [2, 76, 134],
    [123, 84, 138],
    [11, 120, 160],
    [117, 118, 160],
  ]) {
    canvas.oval(x + 1, foot, 4, 1, GRASS[2]);
    canvas.rect(x + 3, top + 1, 1, foot - top - 1, PINE);
    cane(canvas, x, top, foot, 3, FOLIAGE, 1);
  }
  canvas.stamp(RED_PANDA, 35, 49);
  canvas.stamp(WELL, 83, 76);
  canvas.outlined(PINE, (layer) => layer.stamp(RABBIT, 86, 150));
  canvas.stamp(DUCK, 26, 114);
  canvas.stamp(CARP, 41, 118);
  canvas.stamp(BUTTERFLY, 65, 119);
  canvas.stamp(SHOOT, 100, 80);
  canvas.stamp(SHOOT, 24, 98);
  canvas.stamp(MUSHROOM, 102, 150);
  canvas.stamp(MUSHROOM, 33, 102);
  flowers(canvas, [57, 47, 78, 84, 44, 105, 22, 134, 53, 130, 60, 156, 98, 156], WHITE);
  flowers(canvas, [107, 45, 97, 73, 79, 119, 18, 139], PINK);
}
