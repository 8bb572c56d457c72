// Chapter 6: through the gate of a lantern-lit town, to the palace at the journey's end.

import { pairs } from "../canvas.js";
import { CAT, RABBIT } from "../motifs/animals.js";
import { house, pagoda, roof } from "../motifs/buildings.js";
import { pool } from "../motifs/land.js";
import { child } from "../motifs/people.js";
import { BLOSSOM, FLOATING_LOTUS, tree, tufts } from "../motifs/plants.js";
import { garland, SMALL_LANTERN } from "../motifs/props.js";
import { firework, orb, SKY_LANTERN, twinkles } from "../motifs/sky.js";
import { isMortar } from "../motifs/walls.js";
import { bands } from "../paints.js";
import { AZURE, CREAM, GOLD, GREEN, PINK, RED, ROSE, TAN, WHITE, WINE } from "../palette.js";
import { footpath, LEFTWARD } from "./path.js";

/** @import { Canvas } from "../canvas.js" */

const SKY = ["#121233", "#201e5a", "#382c80", "#68389c"];
const WALL = ["#a89cd0", "#7c70b4", "#5c5098"];
const TILES = ["#3c8ca0", "#14203c"];
const LIT = [...TILES, "#d8987c", CREAM];
const GLOW = "#68508c";
const PAVING = ["#f0c888", "#b0786c"];
const GROUND = "#403878";
const LAWN = "#24505c";

/** @type {(canvas: Canvas, top: number, height: number) => void} */
const battlements = (canvas, top, height) => {
  canvas.rect(0, top - 2, canvas.width, 2, (x) => (x % 6 < 4 ? WALL[0] : ""));
  canvas.rect(0, top, canvas.width, height, (x, y) => WALL[isMortar(x, y) ? 2 : 1]);
  canvas.rect(0, top, canvas.width, 1, WALL[0]);
  canvas.rect(0, top + height, canvas.width, 1, TILES[1]);
};

/** @param {Canvas} canvas */
export function town(canvas) {
  canvas.fill(bands(0, 38, SKY));
  twinkles(canvas, [6, 8, 56, 3, 8, 24, 118, 4], CREAM);
  orb(canvas, 104, 14, 7, [CREAM, SKY[2]]);
  firework(canvas, 68, 14, 9, [ROSE, WHITE]);
  firework(canvas, 86, 22, 6, [GOLD, WHITE]);
  canvas.rect(0, 38, 130, 84, GROUND);
  canvas.rect(0, 122, 130, 38, LAWN);
  battlements(canvas, 34, 5);
  canvas.stroke(LEFTWARD, 9, 6, (x, y) => (canvas.at(x, y) === GROUND ? GLOW : ""));
  footpath(canvas, LEFTWARD, PAVING);
  for (const x of [19, 53]) house(canvas, x, 39, 7, [GOLD, TAN, WINE, GOLD]);
  pagoda(canvas, 36, 38, 4, [GOLD, TAN]);
  for (const [x, y] of pairs([
    82, 54, 104, 56, 125, 52, 8, 58, 118, 76, 22, 84, 2, 80, 126, 96, 104, 109, 4, 102,
  ])) {
    canvas.oval(x, y, 10, 2, GLOW);
    house(canvas, x, y, 8, LIT);
  }
  canvas.stamp(child(GREEN), 81, 102);
  tree(canvas, 20, 58, 5, BLOSSOM);
  garland(canvas, [32, 74, 42, 76, 55, 74], WALL[0]);
  garland(canvas, [72, 57, 90, 59, 114, 58], WALL[0]);
  canvas.rect(56, 73, 1, 15, TAN);
  canvas.outlined(GLOW, (layer) => layer.stamp(child(RED), 41, 83));
  canvas.stamp(CAT, 101, 36);
  for (const [x, y] of pairs([88, 3, 117, 24, 16, 12])) canvas.stamp(SKY_LANTERN, x, y);
  battlements(canvas, 116, 7);
  canvas.rect(15, 112, 19, 12, WALL[0]);
  canvas.rect(17, 107, 15, 5, (x) => (x % 4 === 0 ? GOLD : RED));
  roof(canvas, 24, 107, 9, TILES);
  canvas.oval(24, 121, 5, 6, (_, y) => (y < 124 ? WINE : ""));
  canvas.oval(24, 121, 4, 5, (_, y) => (y < 124 ? PAVING[0] : ""));
  for (const x of [52, 82, 100, 118, 4]) canvas.stamp(SMALL_LANTERN, x, 117);
  pool(canvas, 26, 155, 26, 7, ["#28548c", AZURE, TILES[1]]);
  for (const [x, y] of pairs([20, 150, 36, 152])) canvas.stamp(FLOATING_LOTUS, x, y);
  tree(canvas, 8, 134, 8, [PINK, ROSE, SKY[3], TILES[1]]);
  tree(canvas, 122, 140, 8, [PINK, ROSE, SKY[3], TILES[1]]);
  canvas.stamp(RABBIT, 106, 128);
  twinkles(canvas, [52, 127, 80, 129, 78, 154, 20, 140], GOLD);
  tufts(canvas, [56, 156, 112, 138, 46, 143, 122, 157], TILES[0]);
}
