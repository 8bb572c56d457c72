// A tiger cub among the bamboo, with a butterfly and a ball.

import { pairs } from "../canvas.js";
import { BIRD, BUTTERFLY } from "../motifs/animals.js";
import { EYE, reflect, shadeRim, within } from "../motifs/figures.js";
import { hill, peak } from "../motifs/land.js";
import { bamboo, FOLIAGE, flowers, MUSHROOM, SHOOT } from "../motifs/plants.js";
import { cloud, orb } from "../motifs/sky.js";
import { bands } from "../paints.js";
import {
  BROWN,
  CREAM,
  GOLD,
  GREEN,
  INK,
  LIME,
  ORANGE,
  PINE,
  PINK,
  RED,
  ROSE,
  TAN,
  WHITE,
  WINE,
} from "../palette.js";

/** @import { Canvas } from "../canvas.js" */

const STRIPE = BROWN;
const SHADE = "#e0642c";
const HAZE = ["#74bca4", "#58a488", "#408c78"];
/** The column down the middle of the cub. */
const MIDDLE = 45;

/** @param {Canvas} layer */
function tail(layer) {
  layer.stroke([60, 80, 73, 79, 79, 69, 76, 59, 81, 51], 3, 3, ORANGE);
  shadeRim(layer, 1, SHADE);
  for (const ring of [
    [70, 76, 72, 84],
    [74, 72, 82, 76],
    [74, 66, 83, 65],
    [72, 58, 81, 60],
  ]) {
    layer.stroke(ring, 0.7, 0.7, within(layer, STRIPE));
  }
  layer.disc(82, 50, 4, within(layer, STRIPE));
}

/** @param {Canvas} layer */
function body(layer) {
  layer.oval(MIDDLE, 68, 15, 17, ORANGE);
  layer.oval(30, 77, 7, 8, ORANGE);
  for (const y of [60, 66, 72, 78]) {
    layer.polygon([20, y - 2, 35 - (y - 60) / 4, y + 1, 20, y + 2], within(layer, STRIPE));
  }
  layer.oval(MIDDLE, 66, 7, 16, WHITE);
  layer.outlined(INK, (paw) => paw.oval(27, 85, 5, 2.5, WHITE));
  layer.outlined(INK, (leg) => {
    leg.stroke([37, 68, 39, 84], 3.5, 3.5, ORANGE);
    leg.oval(39, 86, 4, 2.5, WHITE);
    for (const y of [73, 78]) leg.polygon([33, y, 39, y, 33, y + 2], within(leg, STRIPE));
  });
  // The leg grows out of the shoulder, so it has no outline there.
  layer.oval(37, 65, 4, 3, ORANGE);
  for (const [x, y] of pairs([38, 87, 41, 87, 25, 86, 28, 86])) layer.rect(x, y, 1, 2, TAN);
  reflect(layer, MIDDLE);
}

/** @param {Canvas} layer */
function head(layer) {
  layer.disc(28, 22, 6.5, STRIPE);
  layer.disc(29, 23, 5.5, ORANGE);
  layer.disc(29, 23, 3, PINK);
  layer.oval(MIDDLE, 38, 21, 18, ORANGE);
  layer.polygon([26, 38, 20, 45, 24, 46, 22, 50, 34, 54], WHITE);
  layer.oval(MIDDLE, 54, 26, 9, within(layer, WHITE));
  layer.oval(MIDDLE, 48, 8, 6, WHITE);
  layer.oval(35, 37, 5, 5.5, CREAM);
  for (const y of [33, 39]) layer.polygon([22, y - 1, 29, y + 2, 22, y + 2], within(layer, STRIPE));
  // Every Chinese tiger has 王, "king", on its brow.
  for (const [y, half] of pairs([23, 5, 27, 4, 31, 5]))
    layer.rect(MIDDLE - half, y, half, 2, STRIPE);
  layer.rect(MIDDLE, 23, 1, 10, STRIPE);
  layer.oval(31, 46, 2.5, 1, PINK);
  layer.polygon([42, 43, MIDDLE, 43, MIDDLE, 46], ROSE);
  layer.oval(MIDDLE, 51, 2, 2, ROSE);
  layer.line([MIDDLE, 47, MIDDLE, 48, 43, 50, 41, 50, 39, 48], INK);
  reflect(layer, MIDDLE);
  for (const x of [33, 52]) layer.stamp(EYE, x, 35);
}

/** @param {Canvas} canvas */
export function tiger(canvas) {
  canvas.fill(bands(0, 66, ["#58b8c8", "#7fd0dc", "#a8e4dc", "#d4f2d4"]));
  orb(canvas, 49, 7, 7, [GOLD, CREAM]);
  cloud(canvas, 58, 15, 18, [WHITE, "#a8e4dc"]);
  peak(canvas, 79, 33, 30, 40, HAZE);
  for (const x of [17, 72]) bamboo(canvas, x, -4, 74, 2, HAZE, 3);
  hill(canvas, [0, 70, 30, 67, 70, 71, 95, 67], bands(68, 96, [LIME, "#66bb55", GREEN]));
  bamboo(canvas, 4, -6, 78, 5, FOLIAGE, 2);
  bamboo(canvas, 89, -6, 76, 4, FOLIAGE, 1);
  canvas.oval(47, 88, 27, 3, PINE);
  for (const part of [tail, body, head]) canvas.outlined(INK, part);
  for (const [from, to] of pairs([25, 17, 65, 73])) {
    canvas.line([from, 47, to, 46], INK);
    canvas.line([from, 50, to, 52], INK);
  }
  canvas.outlined(WINE, (layer) => {
    layer.disc(82, 88, 5.4, RED);
    layer.stroke([77, 86, 82, 89, 88, 88], 0.6, 0.6, within(layer, GOLD));
    layer.rect(80, 84, 2, 1, WHITE);
  });
  canvas.outlined(WINE, (layer) => layer.stamp(BUTTERFLY, 76, 22));
  canvas.line([9, 14, 16, 12, 29, 12], PINE);
  canvas.stamp(BIRD, 22, 5);
  canvas.stamp(SHOOT, 15, 64);
  canvas.stamp(MUSHROOM, 3, 86);
  canvas.stamp(MUSHROOM, 11, 89);
  flowers(canvas, [23, 93, 67, 92, 92, 80], WHITE);
}
