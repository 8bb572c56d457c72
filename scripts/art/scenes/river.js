// Junks under the Red Cliffs at sunset.

import { pairs, sprite } from "../canvas.js";
import { EGRET } from "../motifs/animals.js";
import { junk, pagoda, SAMPAN } from "../motifs/buildings.js";
import { peak, rock } from "../motifs/land.js";
import { BLOSSOM, bough, reeds } from "../motifs/plants.js";
import { birds, CRANE, cloud, twinkles } from "../motifs/sky.js";
import { bands, gauze, noise, ripples } from "../paints.js";
import { CREAM, INK, LEGEND, PINE } from "../palette.js";

const DUSK = ["#43307c", "#7a3f98", "#c8528a", "#f87868", "#ffa860"];
const CLIFF = ["#b8484c", "#6c2c54"];
const HORIZON = 64;

/** 赤, "red", as it is carved in the real cliff. */
const INSCRIPTION = sprite(
  { c: "#ffd878" },
  `
  ....c....
  .ccccccc.
  ....c....
  ccccccccc
  ...c.c...
  .c.c.c.c.
  c..c.c..c
  ..c..c...
  .c..cc...`,
);

/** @param {import("../canvas.js").Canvas} canvas */
export function river(canvas) {
  canvas.fill(bands(2, 58, DUSK));
  twinkles(canvas, [44, 2, 91, 13], CREAM);
  canvas.disc(50, 36, 17, gauze("#ffa860"));
  canvas.disc(50, 36, 13, bands(32, 52, [CREAM, "#ffd878"]));
  cloud(canvas, 46, 16, 22, ["#e884ac", DUSK[2]]);
  cloud(canvas, 64, 44, 22, ["#ffbc90", DUSK[3]]);
  birds(canvas, [64, 19, 71, 23, 27, 28], INK);
  canvas.stamp(CRANE, 58, 4);
  canvas.stamp(sprite(LEGEND, "..cc.. ...cc. ....cc ....cc ....cc c..cc. .ccc.."), 85, 2);
  peak(canvas, 27, 42, 22, 22, ["#c8608c", "#9c4888"]);
  peak(canvas, 66, 51, 22, 13, ["#c8608c", "#9c4888"]);
  peak(canvas, 7, 25, 30, 41, CLIFF);
  canvas.line([13, 41, 18, 39, 19, 33], INK);
  for (const [x, y] of pairs([19, 33, 15, 36, 22, 37])) cloud(canvas, x, y, 8, [PINE, "#24404c"]);
  canvas.stamp(INSCRIPTION, 2, 44);
  peak(canvas, 85, 42, 32, 24, CLIFF);
  pagoda(canvas, 85, 44, 3, ["#3c2444", INK]);
  const water = bands(HORIZON, 96, ["#ff9c6c", "#b8749c", "#3f80ac", "#285888"]);
  canvas.rect(0, HORIZON, 96, 32, water);
  canvas.rect(0, HORIZON, 20, 7, ripples(CLIFF[1], 0.8));
  canvas.rect(74, HORIZON, 22, 7, ripples(CLIFF[1], 0.8));
  canvas.rect(0, 77, 96, 19, ripples("#78c4dc", 0.16));
  for (let y = HORIZON; y < 92; y += 2) {
    const half = Math.round(2 + noise(1, y) * 3 + (92 - y) / 5);
    canvas.rect(52 - half + (y % 4), y, half * 2, 1, y < 78 ? CREAM : "#ffd878");
  }
  junk(canvas, 72, 74, 9);
  canvas.rect(20, 85, 28, 5, ripples("#24404c", 0.9));
  junk(canvas, 33, 84, 17);
  canvas.stamp(SAMPAN, 58, 84);
  rock(canvas, 6, 93, 8, ["#6c2c54", "#3c2444"]);
  canvas.stamp(EGRET, 3, 79);
  reeds(canvas, [82, 84, 87, 78, 92, 81], 96, "#4c8868");
  const twigs = [
    [-1, 6, 10, 11, 20, 9, 31, 12],
    [12, 10, 17, 5, 25, 5],
    [7, 10, 12, 17, 18, 20],
  ];
  bough(canvas, twigs, [...BLOSSOM, INK]);
}
