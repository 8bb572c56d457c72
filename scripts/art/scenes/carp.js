// The carp that leaps the Dragon Gate, which a full week of dailies earns.

import { pairs } from "../canvas.js";
import { lantern, roof } from "../motifs/buildings.js";
import { EYE, within } from "../motifs/figures.js";
import { peak, rock } from "../motifs/land.js";
import { FLOATING_LOTUS, reeds } from "../motifs/plants.js";
import { birds, cloud, orb, twinkles } from "../motifs/sky.js";
import { bands, ripples } from "../paints.js";
import { AZURE, BLUE, CREAM, GOLD, INK, ORANGE, PINE, PINK, RED, WHITE, WINE } from "../palette.js";

/** @typedef {import("../canvas.js").Canvas} Canvas */

const DAWN = ["#7c8ce0", "#c8a0e0", PINK, "#ffd8a0", CREAM];
const SPRAY = [10, 62, 16, 55, 5, 54, 27, 70, 32, 64, 22, 76, 3, 70];

/** @param {Canvas} canvas */
export function carp(canvas) {
  canvas.fill(bands(0, 70, DAWN));
  orb(canvas, 14, 14, 8, [WHITE, CREAM]);
  cloud(canvas, 44, 8, 22, [WHITE, PINK]);
  birds(canvas, [74, 7, 84, 12, 90, 5], INK);
  peak(canvas, 88, 26, 30, 50, ["#70a8a0", "#488088"]);
  peak(canvas, 4, 36, 26, 40, ["#98c0b0", "#70a8a0"]);
  canvas.rect(0, 72, 96, 24, bands(72, 96, [AZURE, BLUE, "#1c3868"]));
  canvas.rect(0, 73, 96, 23, ripples(WHITE, 0.18));
  gate(canvas, 62, 80);
  for (const [x, y] of pairs([6, 79, 18, 81, 30, 79])) canvas.oval(x, y, 6, 2, WHITE);
  rock(canvas, 90, 90, 7, ["#a8a0b8", "#6c6488"]);
  reeds(canvas, [2, 84, 5, 87, 8, 83], 96, PINE);
  for (const [x, y] of pairs([34, 88, 60, 87])) canvas.stamp(FLOATING_LOTUS, x, y);
  canvas.outlined(INK, fish);
  for (const [x, y] of pairs(SPRAY)) canvas.disc(x, y, 1, WHITE);
  twinkles(canvas, [30, 16, 76, 22, 80, 40, 8, 30], WHITE);
}

/** @type {(canvas: Canvas, x: number, foot: number) => void} */
const gate = (canvas, x, foot) => {
  for (const [side, height] of pairs([-20, 17, -9, 27, 7, 27, 18, 17])) {
    canvas.rect(x + side, foot - height, 3, height, RED);
    canvas.rect(x + side + 2, foot - height, 1, height, WINE);
    canvas.rect(x + side - 1, foot - 3, 5, 4, WHITE);
  }
  for (const side of [-14, 14]) {
    canvas.rect(x + side - 6, foot - 17, 13, 4, BLUE);
    roof(canvas, x + side, foot - 18, 9, [GOLD, WINE]);
  }
  canvas.rect(x - 9, foot - 27, 19, 7, BLUE);
  canvas.rect(x - 4, foot - 25, 9, 4, GOLD);
  roof(canvas, x, foot - 28, 13, [GOLD, WINE]);
  lantern(canvas, x, foot - 14, 3);
};

/** @param {Canvas} layer */
const fish = (layer) => {
  layer.polygon([18, 56, 6, 64, 13, 65, 16, 73, 22, 62], RED);
  layer.polygon([24, 32, 26, 20, 34, 21, 42, 15, 48, 22], RED);
  layer.stroke([19, 58, 23, 44, 32, 33, 44, 28], 2, 9, GOLD);
  layer.stroke([44, 28, 54, 27, 63, 29], 9, 6, GOLD);
  const scale = within(layer, ORANGE);
  for (let y = 22; y < 56; y += 4) {
    for (let x = 18 + (y % 8 ? 2 : 0); x < 50; x += 5) {
      for (const [across, down] of pairs([1, 0, 0, 1, 1, 2])) {
        if (layer.at(x + across, y + down) === GOLD) layer.dot(x + across, y + down, scale);
      }
    }
  }
  layer.stroke([25, 50, 35, 40, 48, 36, 62, 34], 0.6, 1.2, CREAM);
  layer.stroke([53, 20, 51, 27, 54, 34], 0, 0, ORANGE);
  layer.polygon([48, 34, 38, 45, 47, 44], RED);
  layer.stamp(EYE, 57, 23);
  layer.oval(69, 30, 1, 2, RED);
  layer.stroke([67, 33, 69, 38, 74, 39], 0, 0, RED);
};
