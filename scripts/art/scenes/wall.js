// The Great Wall over autumn hills.

import { curve, pairs, sprite } from "../canvas.js";
import { roof } from "../motifs/buildings.js";
import { hill, peak } from "../motifs/land.js";
import { fir, tree } from "../motifs/plants.js";
import { birds, cloud } from "../motifs/sky.js";
import { bands, gauze } from "../paints.js";
import {
  BROWN,
  CREAM,
  GOLD,
  GREEN,
  INK,
  LEGEND,
  ORANGE,
  PINE,
  RED,
  TAN,
  WHITE,
  WINE,
} from "../palette.js";

/** @import { Canvas, Path } from "../canvas.js" */

const STONE = ["#fbe8c0", "#d8b890", "#a8886c", "#6c5450"];
const MAPLE = [ORANGE, RED, WINE];
const GINKGO = [CREAM, GOLD, "#dc8c28"];

const LEAF = sprite(LEGEND, "...r... .r.r.r. .rrorr. rrrorrr .rrorr. ...d... ...d...");
const BANNER = sprite(
  LEGEND,
  "y......... nrrrrrr... nrryyrrrrr nrryyrrr.. nrrrrd.... nrd....... n n n n",
);
const PORTER = sprite(
  LEGEND,
  "....t.... ..ttttt.. ...kpk... nnnnbnnnn n..bbb..n n..bbb..n rr.k.k.rr rr.k.k.rr",
);
const DEER = sprite(
  LEGEND,
  `
  .......c..c
  ........cc.
  ........nn.
  ........nkn
  w.......nn.
  .nnwnnwnnw.
  .nnnnwnnnw.
  .nnnnnnnn..
  .n.n...n.n.
  .k.k...k.k.`,
);

/** @type {(x: number, y: number) => string} */
const bricks = (x, y) => STONE[y % 3 === 0 || (x + Math.floor(y / 3) * 3) % 6 === 0 ? 2 : 1];

/**
 * A stretch of wall, whose height runs from `first` to `last` as it nears or recedes.
 * @type {(canvas: Canvas, path: Path, first: number, last: number) => void}
 */
const rampart = (canvas, path, first, last) =>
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
const tower = (canvas, x, top, half) =>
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

/** @param {Canvas} canvas */
export function wall(canvas) {
  canvas.fill(bands(0, 42, ["#58a4dc", "#8cc8e8", "#cce4e0", "#ffe4b0"]));
  canvas.disc(12, 13, 10, gauze(CREAM));
  canvas.disc(12, 13, 7, CREAM);
  cloud(canvas, 23, 21, 20, [WHITE, "#cce4e0"]);
  cloud(canvas, 88, 11, 20, [WHITE, "#cce4e0"]);
  birds(canvas, [28, 5, 36, 3, 41, 9, 49, 6], BROWN);
  peak(canvas, 33, 27, 26, 20, ["#cce4e0", "#b4b0d8"]);
  peak(canvas, 48, 17, 32, 30, ["#b4b0d8", "#9490c4"]);
  peak(canvas, 90, 22, 28, 30, ["#b4b0d8", "#9490c4"]);
  hill(
    canvas,
    [0, 37, 12, 33, 30, 42, 50, 36, 68, 24, 84, 34, 95, 37],
    bands(30, 56, ["#9c5c8c", "#c4809c", "#e8a8a0"]),
  );
  rampart(canvas, [0, 35, 12, 31, 30, 40, 50, 34, 68, 22, 84, 32, 96, 35], 2, 3);
  tower(canvas, 12, 28, 2);
  tower(canvas, 68, 18, 3);
  for (const [x, y] of pairs([69, 14, 67, 10, 69, 6])) canvas.disc(x, y, (18 - y) / 4, WHITE);
  canvas.rect(67, 14, 3, 2, ORANGE);
  hill(
    canvas,
    [0, 50, 16, 51, 40, 56, 62, 50, 80, 47, 95, 52],
    bands(48, 82, ["#f0a038", "#d8702c", "#a84830"]),
  );
  for (const [x, y] of pairs([17, 40, 60, 36, 65, 38, 70, 33]))
    fir(canvas, x, y, 7, ["#9c5c8c", "#6c4474"]);
  tree(canvas, 5, 49, 6, MAPLE);
  fir(canvas, 55, 42, 13, [GREEN, PINE]);
  tree(canvas, 45, 51, 5, MAPLE);
  rampart(canvas, [34, 68, 48, 66, 63, 56, 80, 46, 96, 49], 11, 5);
  tower(canvas, 81, 41, 5);
  canvas.stamp(BANNER, 81, 29);
  tree(canvas, 72, 66, 6, MAPLE);
  fir(canvas, 91, 57, 15, [GREEN, PINE]);
  hill(
    canvas,
    [0, 84, 26, 76, 50, 77, 74, 78, 95, 74],
    bands(74, 98, ["#d8b040", "#a89838", "#6c7838"]),
    GOLD,
  );
  rampart(canvas, [-1, 82, 10, 76, 22, 68], 16, 12);
  tower(canvas, 28, 61, 9);
  canvas.rect(22, 53, 13, 6, (x) => (x % 3 === 1 ? RED : WINE));
  roof(canvas, 28, 52, 10, ["#3f7488", INK]);
  canvas.rect(24, 48, 9, 1, TAN);
  tree(canvas, 22, 90, 8, MAPLE);
  canvas.stroke([29, 81, 40, 84, 50, 89, 48, 97], 1, 3.5, STONE[0]);
  fir(canvas, 36, 84, 13, [GREEN, PINE]);
  canvas.stamp(PORTER, 45, 80);
  tree(canvas, 89, 85, 9, GINKGO);
  canvas.stamp(DEER, 63, 81);
  tree(canvas, 12, 59, 5, GINKGO);
  canvas.stamp(LEAF, 26, 27);
}
