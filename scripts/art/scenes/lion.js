// A lion dance under fireworks.

import { curve } from "../canvas.js";
import { house } from "../motifs/buildings.js";
import { EYE, reflect } from "../motifs/figures.js";
import { flowers } from "../motifs/plants.js";
import { firework, SKY_LANTERN, twinkles } from "../motifs/sky.js";
import { bands } from "../paints.js";
import {
  AZURE,
  CREAM,
  GOLD,
  GREY,
  INK,
  ORANGE,
  PINE,
  RED,
  ROSE,
  TAN,
  WHITE,
  WINE,
} from "../palette.js";

/** @import { Canvas, Path } from "../canvas.js" */

const SKY = ["#121233", "#201e5a", "#382c80", "#68389c"];
const STREET = ["#5c5098", "#7c70b4"];
const JADE = "#48d0a0";
/** The column down the middle of the mask. */
const MIDDLE = 35;

/**
 * A trim of white pompoms along a path.
 * @type {(canvas: Canvas, path: Path, radius: number) => void}
 */
const fur = (canvas, path, radius) => {
  for (const { x, y } of curve(path).filter((_, i) => i % 5 === 0)) {
    canvas.disc(Math.round(x), Math.round(y), radius, GREY);
    canvas.disc(Math.round(x), Math.round(y) - 1, radius - 0.4, WHITE);
  }
};

/** @type {(canvas: Canvas, path: Path) => void} */
const leg = (canvas, path) =>
  canvas.outlined(INK, (layer) => {
    const [x, y] = path.slice(-2);
    layer.stroke(path, 4, 3, (_, row) => (row % 5 ? GOLD : ORANGE));
    layer.oval(x - 2, y + 4, 4, 1.5, RED);
    fur(layer, [x - 3, y + 1, x + 5, y + 1], 1.6);
  });

/** @param {Canvas} layer */
function cloth(layer) {
  layer.stroke([82, 50, 88, 45, 88, 39], 2, 2, GOLD);
  fur(layer, [86, 38, 89, 35, 92, 39, 90, 42], 2.4);
  layer.stroke([44, 56, 60, 56, 76, 58], 13, 10, (x, y) =>
    (y + Math.round(-2 * Math.abs(Math.sin((x * Math.PI) / 8)))) % 6 ? RED : GOLD,
  );
  fur(layer, [36, 69, 52, 70, 64, 67, 76, 69, 86, 64], 2.2);
}

/** @param {Canvas} layer */
function mask(layer) {
  layer.oval(14, 25, 5, 6, WHITE);
  layer.oval(14, 26, 2.5, 3.5, ROSE);
  layer.polygon([MIDDLE, 11, 33, 14, 31, 22, MIDDLE, 22], GOLD);
  layer.oval(MIDDLE, 41, 23, 21, RED);
  layer.oval(MIDDLE, 28, 12, 7, ORANGE);
  fur(layer, [13, 36, 11, 45, 14, 55], 2.4);
  layer.oval(MIDDLE, 56, 16, 9, GOLD);
  layer.oval(MIDDLE, 55, 14, 7, INK);
  layer.oval(MIDDLE, 60, 7, 3, ROSE);
  for (const x of [26, 30, 34]) layer.rect(x, 52, 3, 3, WHITE);
  fur(layer, [MIDDLE, 67, 27, 66, 19, 60], 2.4);
  layer.polygon([30, 68, MIDDLE, 68, MIDDLE, 74], WHITE);
  fur(layer, [MIDDLE, 49, 27, 50, 18, 49], 2);
  layer.disc(24, 38, 7, GOLD);
  layer.disc(24, 38, 6, INK);
  layer.disc(24, 38, 5, WHITE);
  fur(layer, [31, 32, 25, 29, 17, 31], 2.2);
  layer.oval(MIDDLE, 44, 4, 2.5, JADE);
  layer.dot(33, 45, PINE);
  layer.disc(MIDDLE, 24, 3.5, GOLD);
  layer.disc(MIDDLE, 24, 2.4, AZURE);
  reflect(layer, MIDDLE);
  for (const x of [22, 43]) layer.stamp(EYE, x, 35);
  layer.dot(34, 23, WHITE);
}

/** @param {Canvas} layer */
function drum(layer) {
  layer.oval(9, 87, 7, 6, RED);
  layer.oval(9, 81, 6, 2, CREAM);
  layer.rect(3, 85, 13, 1, (x) => (x % 2 ? GOLD : ""));
  layer.rect(5, 93, 9, 1, WINE);
  layer.line([9, 79, 4, 73], TAN);
  layer.line([12, 79, 16, 73], TAN);
}

/** @param {Canvas} canvas */
export function lion(canvas) {
  canvas.fill(bands(0, 72, SKY));
  firework(canvas, 10, 9, 8, [JADE, WHITE]);
  firework(canvas, 58, 11, 10, [GOLD, WHITE]);
  firework(canvas, 83, 16, 11, [ROSE, WHITE]);
  firework(canvas, 69, 33, 7, [AZURE, WHITE]);
  twinkles(canvas, [25, 5, 41, 3, 2, 38, 91, 1], CREAM);
  for (const x of [4, 92]) house(canvas, x, 78, 9, ["#3c8ca0", SKY[0], STREET[1], GOLD]);
  canvas.rect(0, 78, 96, 18, bands(78, 96, STREET));
  flowers(canvas, [22, 93, 36, 92], ROSE);
  flowers(canvas, [58, 93, 75, 93], JADE);
  canvas.stamp(SKY_LANTERN, 1, 52);
  leg(canvas, [47, 70, 50, 79, 48, 87]);
  leg(canvas, [34, 70, 27, 77, 27, 83]);
  leg(canvas, [69, 68, 66, 77, 66, 86]);
  leg(canvas, [79, 68, 82, 76, 85, 85]);
  for (const part of [cloth, mask, drum]) canvas.outlined(INK, part);
}
