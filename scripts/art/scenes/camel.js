// A camel at the crescent lake, at dusk.

import { FOX } from "../motifs/animals.js";
import { pagoda, SLATE } from "../motifs/buildings.js";
import { EYE, shadeRim, within } from "../motifs/figures.js";
import { dune, hill } from "../motifs/land.js";
import { flowers, palm, tufts } from "../motifs/plants.js";
import { BELL } from "../motifs/props.js";
import { birds, cloud, crescent, twinkles } from "../motifs/sky.js";
import { bands, ripples } from "../paints.js";
import { BLUE, BROWN, CREAM, GOLD, GREEN, INK, LIME, PINE, PINK, RED, WHITE } from "../palette.js";

/** @import { Canvas, Colour, Path } from "../canvas.js" */

const DUSK = ["#2c2468", "#5c3890", "#a84c9c", "#f87868", "#ffa860"];
const COAT = ["#fbdc90", "#e8b060", "#b5763f"];
const SAND = ["#d87858", "#a8505c", "#7c3c5c"];

/** @type {(layer: Canvas, path: Path, colour: Colour) => void} */
const leg = (layer, path, colour) => {
  const [x, y] = path.slice(-2);
  layer.stroke(path, 3.4, 1.2, colour);
  layer.rect(x - 3, y, 6, 2, BROWN);
};

/** @param {Canvas} layer */
function body(layer) {
  layer.stroke([84, 48, 90, 52, 91, 59], 0.8, 0.6, COAT[1]);
  layer.oval(91, 61, 1, 2.5, BROWN);
  leg(layer, [56, 62, 58, 72, 58, 83], COAT[2]);
  leg(layer, [73, 62, 72, 72, 70, 83], COAT[2]);
  layer.oval(64, 53, 21, 13, COAT[1]);
  for (const x of [54, 76]) layer.stroke([x, 46, x, 33], 9, 4.5, COAT[1]);
  layer.stroke([48, 52, 37, 50, 31, 41, 30, 28], 7, 4.5, COAT[1]);
  shadeRim(layer, 2, COAT[2]);
  for (const x of [54, 76]) layer.oval(x, 28, 6, 3, within(layer, BROWN));
  leg(layer, [50, 57, 47, 71, 47, 85], COAT[1]);
  leg(layer, [79, 56, 82, 71, 81, 85], COAT[1]);
  layer.stroke([25, 42, 30, 42, 36, 39], 1, 1, within(layer, RED));
}

/** @param {Canvas} layer */
function head(layer) {
  layer.polygon([33, 19, 39, 14, 39, 19, 36, 23], COAT[1]);
  layer.oval(28, 24, 9, 8, COAT[1]);
  layer.oval(18, 27, 7, 5, COAT[0]);
  layer.oval(29, 16, 5, 2, BROWN);
  layer.rect(14, 24, 2, 1, BROWN);
  layer.line([12, 29, 18, 30, 21, 29, 22, 28], BROWN);
  layer.oval(31, 28, 2, 1, PINK);
  layer.stamp(EYE, 25, 19);
}

/** @param {Canvas} layer */
function saddle(layer) {
  layer.rect(57, 40, 17, 16, RED);
  layer.rect(57, 53, 17, 2, BLUE);
  layer.polygon([65, 42, 70, 47, 65, 52, 60, 47], GOLD);
  layer.disc(65, 47, 1.3, BLUE);
  for (let x = 57; x < 74; x += 4) layer.rect(x, 56, 1, 3, GOLD);
}

/** @param {Canvas} canvas */
export function camel(canvas) {
  canvas.fill(bands(0, 58, DUSK));
  crescent(canvas, 82, 12, 8);
  birds(canvas, [3, 36, 11, 39], DUSK[0]);
  twinkles(canvas, [5, 4, 15, 10, 26, 4, 64, 14, 91, 27], CREAM);
  canvas.line([46, 8, 58, 2], DUSK[2]);
  twinkles(canvas, [44, 7], GOLD);
  cloud(canvas, 49, 23, 18, [DUSK[3], DUSK[2]]);
  canvas.disc(9, 52, 8, CREAM);
  dune(canvas, 92, 44, 44, SAND.slice(1));
  dune(canvas, 26, 52, 40, SAND.slice(1));
  hill(canvas, [0, 66, 30, 65, 60, 68, 95, 63], bands(66, 100, SAND.slice(0, 2)), DUSK[4]);
  canvas.oval(21, 85, 21, 9, PINE);
  canvas.oval(23, 79, 14, 5, GREEN);
  canvas.outlined(PINE, (layer) => {
    layer.oval(21, 82, 19, 10, (x, y) => {
      if (Math.hypot((x - 23) / 15, (y - 76) / 8) < 1) return "";
      return ripples(WHITE, 0.12)(x, y) || "#48c8d8";
    });
  });
  pagoda(canvas, 23, 80, 2, SLATE);
  palm(canvas, 7, 62, 11, [GREEN, PINE]);
  canvas.oval(65, 87, 22, 2, SAND[2]);
  for (const part of [body, saddle, head]) canvas.outlined(INK, part);
  canvas.outlined(INK, (layer) => layer.stamp(BELL, 22, 44));
  canvas.outlined(INK, (layer) => layer.stamp(FOX, 84, 87));
  flowers(canvas, [51, 92, 57, 93], WHITE);
  tufts(canvas, [65, 92, 42, 93], LIME);
}
