// A monkey has found the biggest peach on the tree.

import { pairs } from "../canvas.js";
import { BIRD, BUTTERFLY } from "../motifs/animals.js";
import { pavilion } from "../motifs/buildings.js";
import { EYE, reflect, shadeRim, within } from "../motifs/figures.js";
import { peak } from "../motifs/land.js";
import { BLOSSOM, bough, flowers, MUSHROOM } from "../motifs/plants.js";
import { cloud } from "../motifs/sky.js";
import { bands } from "../paints.js";
import {
  BLUE,
  BROWN,
  CREAM,
  GREEN,
  INK,
  LIME,
  PINE,
  PINK,
  RED,
  ROSE,
  SKIN,
  TAN,
  WHITE,
  WINE,
} from "../palette.js";

/** @import { Canvas, Path } from "../canvas.js" */

const FUR = ["#d89040", "#a86430"];
const SKY = ["#64b8f0", "#98d8f4", "#d4f0ec", CREAM];
/** The column down the middle of the face. */
const MIDDLE = 48;

/** @type {(canvas: Canvas, x: number, y: number, radius: number) => void} */
const peach = (canvas, x, y, radius) =>
  canvas.outlined(WINE, (layer) => {
    const tip = y - radius * 1.3;
    layer.disc(x, y, radius, PINK);
    layer.polygon(
      [x - radius * 0.7, y - radius * 0.6, x + 1, tip, x + radius * 0.7, y - radius * 0.6],
      PINK,
    );
    layer.disc(x + radius * 0.4, y - radius * 0.9, radius, within(layer, ROSE));
    layer.oval(x - radius * 0.45, y + radius * 0.1, radius * 0.15, radius * 0.3, WHITE);
    layer.stroke([x + 1, tip, x + radius * 0.35, y, x + 1, y + radius], 0, 0, within(layer, RED));
    for (const side of [-1, 1]) {
      layer.stroke(
        [x + side * radius * 0.3, y + radius, x + side * radius * 1.1, y + radius * 0.9],
        radius * 0.25,
        0.3,
        GREEN,
      );
    }
  });

/** @type {(canvas: Canvas, path: Path) => void} */
const limb = (canvas, path) =>
  canvas.outlined(INK, (layer) => {
    const [x, y] = path.slice(-2);
    layer.stroke(path, 3, 2, FUR[0]);
    shadeRim(layer, 1, FUR[1]);
    layer.disc(x, y, 2.8, SKIN);
  });

/** @param {Canvas} layer */
function head(layer) {
  layer.disc(30, 35, 5.5, FUR[0]);
  layer.disc(30, 35, 3, PINK);
  layer.oval(MIDDLE, 33, 16, 15, FUR[0]);
  layer.oval(42, 32, 6, 7, SKIN);
  layer.oval(MIDDLE, 40, 12, 7, SKIN);
  layer.oval(38, 39, 2, 1, PINK);
  layer.dot(47, 38, BROWN);
  layer.polygon([43, 41, MIDDLE, 41, MIDDLE, 45, 46, 45, 44, 43], WINE);
  layer.rect(46, 44, 3, 2, ROSE);
  layer.dot(42, 40, WINE);
  reflect(layer, MIDDLE);
  layer.polygon([43, 19, 44, 15, 47, 18, 51, 13, 52, 19], FUR[0]);
  for (const x of [39, 52]) layer.stamp(EYE, x, 29);
}

/** @param {Canvas} canvas */
function peachTree(canvas) {
  canvas.outlined(INK, (layer) => {
    layer.stroke([4, 100, 9, 76, 5, 48, 9, 22, 4, 0], 8, 4, BROWN);
    layer.stroke([10, 82, 32, 74, 62, 75, 84, 68, 98, 60], 4, 1.5, BROWN);
    layer.stroke([9, 22, 24, 9, 54, 5, 80, 10, 98, 8], 2.5, 1.5, BROWN);
    layer.stroke([6, 94, 8, 78, 3, 52, 7, 24], 0.6, 0, TAN);
    layer.line([18, 77, 28, 73], TAN);
  });
  canvas.oval(7, 60, 3, 5, TAN);
  canvas.oval(7, 60, 2, 4, INK);
  canvas.outlined(PINE, (layer) => {
    for (const [x, y] of pairs([4, 6, 20, 2, 38, 0, 56, -2, 88, 4, 2, 24])) {
      for (const [across, down] of pairs([-8, 2, -4, 8, 4, 8, 9, 2, 5, -5, -5, -5])) {
        const [midX, midY] = [x + across * 0.5, y + down * 0.5];
        layer.stroke([midX, midY, x + across, y + down], 2.4, 0.4, GREEN);
        layer.line([x, y, x + across * 0.8, y + down * 0.8], LIME);
      }
    }
  });
  flowers(canvas, [4, 6, 20, 2, 88, 4, 2, 24], PINK);
  for (const [x, y] of pairs([86, 12, 24, 11, 24, 79])) canvas.rect(x, y, 1, 8, BROWN);
  bough(
    canvas,
    [
      [98, 52, 90, 46, 82, 47],
      [2, 44, 10, 40, 17, 35],
    ],
    BLOSSOM,
  );
}

/** @param {Canvas} canvas */
export function monkey(canvas) {
  canvas.fill(bands(0, 88, SKY));
  cloud(canvas, 18, 57, 22, [WHITE, SKY[1]]);
  peak(canvas, 86, 78, 30, 24, ["#98d0c0", "#74b4b4"]);
  peak(canvas, 34, 83, 34, 18, ["#98d0c0", "#74b4b4"]);
  pavilion(canvas, 86, 92, [BLUE, INK]);
  peachTree(canvas);
  canvas.outlined(INK, (layer) => {
    layer.stroke([56, 70, 66, 76, 70, 86, 64, 92, 58, 88, 62, 84], 1.8, 1.4, FUR[0]);
  });
  limb(canvas, [57, 51, 70, 42, 74, 26, 71, 9]);
  canvas.outlined(INK, (layer) => {
    layer.oval(49, 59, 11, 13, FUR[0]);
    shadeRim(layer, 2, FUR[1]);
    layer.oval(49, 61, 6, 8, SKIN);
  });
  limb(canvas, [55, 69, 53, 75, 52, 82]);
  limb(canvas, [43, 69, 39, 74, 41, 82]);
  canvas.outlined(INK, (layer) => {
    layer.stroke([39, 48, 48, 51, 57, 48], 1.5, 1.5, RED);
    layer.polygon([53, 51, 58, 58, 52, 57], RED);
  });
  canvas.outlined(INK, head);
  limb(canvas, [39, 55, 35, 64, 28, 67]);
  peach(canvas, 25, 57, 8);
  for (const [x, y] of pairs([85, 25, 23, 21, 82, 60, 23, 89])) peach(canvas, x, y, 4);
  canvas.stamp(BUTTERFLY, 82, 35);
  canvas.stamp(MUSHROOM, 3, 86);
  canvas.stamp(BIRD.mirrored(), 66, 64);
}
