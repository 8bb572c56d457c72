// The Great Wall over autumn hills.

import { pairs, sprite } from "../canvas.js";
import { DEER } from "../motifs/animals.js";
import { roof, SLATE } from "../motifs/buildings.js";
import { hill, peak } from "../motifs/land.js";
import { fir, GINKGO, MAPLE, tree } from "../motifs/plants.js";
import { birds, cloud } from "../motifs/sky.js";
import { BANNER, rampart, STONE, tower } from "../motifs/walls.js";
import { bands, gauze } from "../paints.js";
import {
  BROWN,
  CREAM,
  GOLD,
  GREEN,
  LEGEND,
  ORANGE,
  PINE,
  RED,
  TAN,
  WHITE,
  WINE,
} from "../palette.js";

/** @import { Canvas, Path } from "../canvas.js" */

const LEAF = sprite(LEGEND, "...r... .r.r.r. .rrorr. rrrorrr .rrorr. ...d... ...d...");
const PORTER = sprite(
  LEGEND,
  "....t.... ..ttttt.. ...kpk... nnnnbnnnn n..bbb..n n..bbb..n rr.k.k.rr rr.k.k.rr",
);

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
  roof(canvas, 28, 52, 10, SLATE);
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
