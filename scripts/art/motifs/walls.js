// Stone walls, their towers and their flags.

import { curve, sprite } from "../canvas.js";
import { INK, LEGEND } from "../palette.js";

/** @import { Canvas, Path } from "../canvas.js" */

export const STONE = ["#fbe8c0", "#d8b890", "#a8886c", "#6c5450"];

export const BANNER = sprite(
  LEGEND,
  "y......... nrrrrrr... nrryyrrrrr nrryyrrr.. nrrrrd.... nrd....... n n n n",
);

/** @type {(x: number, y: number) => boolean} */
export const isMortar = (x, y) => y % 3 === 0 || (x + Math.floor(y / 3) * 3) % 6 === 0;

/** @type {(x: number, y: number) => string} */
const bricks = (x, y) => STONE[isMortar(x, y) ? 2 : 1];

/**
 * A stretch of wall, whose height runs from `first` to `last` as it nears or recedes.
 * @type {(canvas: Canvas, path: Path, first: number, last: number) => void}
 */
export const rampart = (canvas, path, first, last) =>
  canvas.outlined(STONE[3], (layer) => {
    for (const point of curve(path)) {
      const [x, y] = [Math.round(point.x), Math.round(point.y)];
      const height = Math.round(first + (last - first) * point.along);
      layer.rect(x, y, 1, height, height > 5 ? bricks : STONE[1]);
      const merlon = height > 4 ? 3 * Number(x % 6 < 3) : Number(x % 4 < 2);
      layer.rect(x, y - 1 - merlon, 1, 2 + merlon, STONE[0]);
    }
  });

/** @type {(canvas: Canvas, x: number, top: number, half: number) => void} */
export const tower = (canvas, x, top, half) =>
  canvas.outlined(STONE[3], (layer) => {
    const width = half * 2 + 1;
    layer.rect(x - half, top, width, width, half > 4 ? bricks : STONE[1]);
    layer.rect(x + half - (half >> 2), top, 1 + (half >> 2), width, STONE[2]);
    layer.rect(x - half, top, width, 2, STONE[0]);
    for (let left = -half; left < half; left += 4) layer.rect(x + left, top - 2, 2, 2, STONE[0]);
    const door = Math.ceil(half / 4);
    layer.rect(x - door + 1, top + half, door * 2 - 3, 1, INK);
    layer.rect(x - door, top + half + 1, door * 2 - 1, door * 2, INK);
  });
