// A child plays the flute on a water buffalo, as it wades across a ford.

import { pairs, sprite } from "../canvas.js";
import { CARP, DRAGONFLY, DUCK } from "../motifs/animals.js";
import { EYE, reflect, shadeRim, within } from "../motifs/figures.js";
import { hill, peak } from "../motifs/land.js";
import { BLOSSOM, flowers, LOTUS, reeds, tree } from "../motifs/plants.js";
import { BELL } from "../motifs/props.js";
import { birds, cloud, orb } from "../motifs/sky.js";
import { bands, ripples } from "../paints.js";
import {
  BLUE,
  BROWN,
  CREAM,
  GOLD,
  GREEN,
  INK,
  LEGEND,
  LIME,
  ORANGE,
  PINE,
  PINK,
  SKIN,
  WHITE,
} from "../palette.js";

/** @import { Canvas } from "../canvas.js" */

const HIDE = ["#9098b4", "#6c7494", "#4c5070"];
const SKY = ["#88c4f0", "#b8dcf8", "#ffe0e4", CREAM];
const WATER = ["#7fd0dc", "#48a4e0", BLUE];
/** The column down the middle of the buffalo's face. */
const MIDDLE = 28;

const NOTE = sprite(LEGEND, "..dd. ..ddd ..d.d ..d.. ddd.. ddd..");
const RIDER = sprite(
  { ...LEGEND, u: SKIN },
  `
  ..........yy..........
  ........yyccyy........
  ......yyccyyyyyy......
  ....yyccyyyyyyyyyy....
  ..yyccyyyyyyyyyyyyyy..
  yyyyyyyyyyyyyyyyyyyyyy
  .tttttttttttttttttttt.
  .....kkkkkkkkkkkk.....
  .....kkuuukkuuukk.....
  .....kuuuuuuuuuuk.....
  ....uuuukuuuukuuuu....
  ....uuuukuuuukuuuu....
  .....uppuuuuuuppu.....
  ......uuuussuuuu......
  .......uuuuuuuu.......
  ......rrrwwwwrrr......
  .....rrrrrwwrrrrrrr...
  ....rrrrrrryrrrrrrr...
  ....rrdrrrrrrrdrrr....
  .....rrdrrryrrdd......
  ......drrrrrrrr.......
  ......yyyyyyyyy.......
  .....bbbbbbbbbb.......
  ....bbbbbbbbbbb.......
  ....bbbbbbbbbb........
  ....bbbbb.............
  ....aaaaa.............
  .....uuu..............
  .....uuu..............
  ...uuuuu..............`,
);

/** @param {Canvas} layer */
function body(layer) {
  layer.stroke([80, 53, 87, 57, 88, 66], 1, 0.6, HIDE[2]);
  layer.oval(88, 68, 1.5, 3, INK);
  for (const x of [51, 69]) layer.stroke([x, 68, x + 1, 79], 3.4, 2.2, HIDE[2]);
  layer.oval(58, 61, 24, 15, HIDE[1]);
  layer.oval(72, 60, 10, 12, HIDE[1]);
  shadeRim(layer, 3, HIDE[2]);
  layer.stroke([44, 66, 41, 74, 41, 81], 5, 2.6, HIDE[1]);
  layer.stroke([76, 64, 79, 74, 78, 81], 5, 2.6, HIDE[1]);
  layer.stroke([72, 58, 70, 64, 73, 71], 0, 0, HIDE[2]);
  layer.stroke([46, 49, 62, 47, 76, 52], 1, 0.6, HIDE[0]);
  layer.oval(64, 49, 10, 11, within(layer, GOLD));
  layer.oval(64, 49, 8, 9, within(layer, GREEN));
}

/** @param {Canvas} layer */
function head(layer) {
  layer.stroke([20, 45, 11, 43, 7, 36, 11, 28], 3, 0.4, CREAM);
  shadeRim(layer, 1, "#d8b890");
  layer.oval(13, 52, 5, 2.5, HIDE[1]);
  layer.oval(13, 52, 3, 0.8, PINK);
  layer.oval(MIDDLE, 54, 12, 12, HIDE[0]);
  layer.oval(MIDDLE, 43, 4, 2, HIDE[2]);
  layer.oval(MIDDLE, 65, 10, 6, "#e8c0c0");
  layer.rect(23, 62, 2, 2, HIDE[2]);
  layer.line([23, 67, 25, 68, MIDDLE, 68], HIDE[2]);
  reflect(layer, MIDDLE);
  for (const x of [19, 32]) layer.stamp(EYE, x, 50);
}

/** @param {Canvas} canvas */
export function buffalo(canvas) {
  canvas.fill(bands(0, 52, SKY));
  orb(canvas, 34, 13, 7, [ORANGE, CREAM]);
  cloud(canvas, 42, 20, 18, [WHITE, SKY[1]]);
  peak(canvas, 27, 24, 44, 37, ["#98d2b4", "#74bca4"]);
  peak(canvas, 88, 31, 30, 32, ["#98d2b4", "#74bca4"]);
  birds(canvas, [50, 4, 60, 7], HIDE[2]);
  hill(canvas, [0, 56, 40, 58, 95, 53], LIME);
  flowers(canvas, [4, 61, 11, 60], WHITE);
  tree(canvas, 93, 49, 6, BLOSSOM);
  hill(canvas, [0, 66, 40, 64, 95, 62], bands(62, 100, WATER), CREAM);
  canvas.rect(0, 68, 96, 28, ripples(WHITE, 0.08));
  for (const [x, length] of pairs([1, 30, 6, 22, 11, 19, 16, 14, 21, 8])) {
    canvas.rect(x, 0, 1, length, PINE);
    for (let y = x % 3; y < length; y += 4) canvas.stamp(sprite(LEGEND, "g.. g.g ..g"), x - 1, y);
  }
  for (const [x, y] of pairs([44, 83, 75, 83])) {
    canvas.oval(x, y, 11, 2, WHITE);
    canvas.oval(x, y - 1, 9, 2, WATER[1]);
  }
  canvas.outlined(INK, body);
  for (const x of [36, 73]) canvas.rect(x, 83, 11, 3, (_, y) => (y > 83 ? WATER[1] : WHITE));
  canvas.stamp(DRAGONFLY, 20, 28);
  canvas.outlined(BROWN, (layer) => layer.stamp(BELL, 26, 73));
  canvas.outlined(INK, head);
  canvas.outlined(INK, (layer) => {
    layer.stamp(RIDER, 54, 24);
    layer.line([65, 38, 84, 42], BROWN);
    layer.line([65, 39, 84, 43], (x) => (x > 78 && x % 2 ? BROWN : GOLD));
    for (const [x, y] of pairs([69, 39, 74, 40])) layer.rect(x, y, 2, 3, SKIN);
  });
  for (const [x, y] of pairs([83, 23, 88, 12, 78, 7])) canvas.stamp(NOTE, x, y);
  canvas.oval(11, 91, 11, 3, GREEN);
  canvas.stamp(LOTUS, 1, 79);
  canvas.stamp(DUCK, 26, 87);
  canvas.stamp(CARP, 53, 88);
  reeds(canvas, [87, 82, 92, 78], 96, PINE);
}
