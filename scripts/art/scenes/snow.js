// The thatched cottage in snow, where Liu Bei called three times.

import { pairs, sprite } from "../canvas.js";
import { lantern } from "../motifs/buildings.js";
import { hill, peak, rock } from "../motifs/land.js";
import { bough, fir } from "../motifs/plants.js";
import { birds } from "../motifs/sky.js";
import { bands, gauze, ripples, specks } from "../paints.js";
import {
  BROWN,
  CREAM,
  GOLD,
  INK,
  LEGEND,
  ORANGE,
  PINE,
  PINK,
  RED,
  TAN,
  WHITE,
  WINE,
} from "../palette.js";

/** @import { Canvas, Paint } from "../canvas.js" */

const SHADE = ["#dce4f8", "#b4c0e8", "#8894cc"];

const CALLER = sprite(
  LEGEND,
  `
  .....ww.....
  ...wwyyww...
  .wyyyyyyyyw.
  tttttttttttt
  ....kppp....
  ....kpkp....
  ...rrwww....
  ..rrrrrrr...
  ..rrrrrrpp..
  ..rdrrrrr...
  .rrdrrrr....
  .rrdrrrr....
  rrddrrrr....
  ...k..k.....`,
);
const HORSE = sprite(
  LEGEND,
  `
  ..........k.t..
  .........kttt..
  ........kttktt.
  ........ktttttn
  .ktttbbbttt....
  k.tttbybttt....
  k.tttbbbttt....
  k.ttnnnnntt....
  ..t.n...n.t....
  ..t.n...n.t....
  ..k.k...k.k....`,
);
const SNOW_PANDA = sprite(
  LEGEND,
  `
  kk.....kk
  kkwwwwwkk
  .wwwwwww.
  .wkkwkkw.
  .wkwwwkw.
  .wwwowww.
  .rrrrrrr.
  kwwwwwrwk
  wwwwkwrww
  wwwwwwwww
  .wwwwwww.`,
);
const MAGPIE = sprite(LEGEND, ".kk...... ykwk..... .kkkbb... .wwwbbbkk ..wwk...k ...k.....");

/**
 * Both sides of a peak, dark below a ragged snow line so that the white roof stands out.
 * @type {(level: number) => Paint[]}
 */
const capped = (level) =>
  [
    [WHITE, SHADE[2]],
    [SHADE[1], "#6874b8"],
  ].map(
    ([cap, stone]) =>
      (x, y) =>
        y < level + Math.abs((x % 6) - 3) ? cap : stone,
  );

/** @param {Canvas} canvas */
function cottage(canvas) {
  canvas.outlined(BROWN, (layer) => {
    layer.rect(40, 55, 35, 16, "#ecc890");
    layer.rect(40, 55, 35, 3, TAN);
    for (const x of [40, 55, 74]) layer.rect(x, 55, 1, 16, BROWN);
    layer.rect(43, 59, 10, 12, RED);
    layer.rect(45, 60, 6, 11, (x) => (x === 48 ? INK : WINE));
    layer.disc(65, 63, 5, BROWN);
    layer.disc(65, 63, 4, (x, y) => (x % 3 === 2 || y % 3 === 0 ? ORANGE : CREAM));
    layer.rect(66, 35, 4, 7, SHADE[2]);
    layer.polygon([45, 42, 70, 42, 81, 55, 34, 55], (x, y) => ((x + (y >> 2)) % 3 ? GOLD : TAN));
  });
  canvas.outlined(SHADE[1], (layer) => {
    layer.polygon(
      [46, 39, 69, 39, 73, 42, 79, 49, 36, 49, 42, 42],
      bands(43, 54, [WHITE, SHADE[0]]),
    );
    for (const x of [39, 48, 58, 67, 76]) layer.oval(x, 49, 3.5, 1 + (x % 2), SHADE[0]);
    layer.rect(66, 34, 4, 1, WHITE);
  });
  canvas.stroke([68, 31, 66, 27, 69, 22, 65, 16], 0.6, 2.6, SHADE[0]);
  lantern(canvas, 79, 60, 3);
}

/** @param {Canvas} canvas */
export function snow(canvas) {
  canvas.fill(bands(0, 52, ["#4c5ca4", "#7480c4", "#a8a0d4", "#e8bcd0", "#ffdcc8"]));
  canvas.disc(83, 13, 10, gauze("#a8a0d4"));
  canvas.disc(83, 13, 7, CREAM);
  birds(canvas, [61, 5, 69, 9], INK);
  peak(canvas, 50, 23, 34, 38, capped(31));
  peak(canvas, 85, 27, 32, 36, capped(35));
  peak(canvas, 23, 41, 30, 22, capped(46));
  hill(canvas, [0, 58, 26, 61, 60, 57, 95, 60], bands(58, 76, [SHADE[0], WHITE]), WHITE);
  fir(canvas, 89, 44, 25, [WHITE, PINE]);
  fir(canvas, 29, 49, 14, [WHITE, PINE]);
  canvas.oval(58, 72, 23, 2, SHADE[1]);
  cottage(canvas);
  canvas.rect(43, 72, 10, 2, SHADE[2]);
  hill(canvas, [48, 96, 62, 88, 80, 85, 95, 78], bands(80, 96, ["#88c4e8", "#5894d0"]), SHADE[1]);
  canvas.rect(66, 88, 30, 8, ripples(WHITE, 0.3));
  rock(canvas, 88, 90, 5, [WHITE, "#4c5ca4"]);
  canvas.line([76, 73, 95, 71], TAN);
  for (let x = 77; x < 96; x += 4) canvas.rect(x, 70, 1, 7, BROWN);
  canvas.outlined(SHADE[2], (layer) => layer.stamp(SNOW_PANDA, 60, 75));
  canvas.oval(31, 91, 17, 1, SHADE[0]);
  canvas.stamp(HORSE, 19, 81);
  canvas.stamp(CALLER, 38, 78);
  canvas.line([34, 85, 39, 87], BROWN);
  for (const [x, y] of pairs([2, 92, 6, 90, 10, 92, 14, 90])) canvas.rect(x, y, 2, 1, SHADE[2]);
  const trunk = [7, 80, 10, 64, 5, 46, 9, 28, 16, 17];
  canvas.stroke(trunk, 3.2, 1.4, INK);
  canvas.stroke(
    trunk.map((n, i) => n - 1 + (i % 2)),
    1,
    0.3,
    BROWN,
  );
  canvas.oval(8, 83, 7, 1, SHADE[1]);
  const twigs = [
    [14, 19, 26, 14, 38, 15, 51, 9],
    [12, 22, 8, 12, 4, 6],
    [24, 14, 26, 8, 33, 5],
    [8, 34, 20, 31, 31, 30],
    [7, 54, 13, 49, 17, 44],
    [10, 68, 16, 69, 21, 68],
  ];
  bough(canvas, twigs, [CREAM, "#e83c58", PINK, INK]);
  canvas.stamp(MAGPIE, 39, 8);
  canvas.rect(0, 0, 96, 60, specks(WHITE, 0.012));
}
