// Children fly kites over fields of rape in spring.

import { curve, pairs, sprite } from "../canvas.js";
import { BUFFALO } from "../motifs/animals.js";
import { pagoda } from "../motifs/buildings.js";
import { hill, peak } from "../motifs/land.js";
import { child } from "../motifs/people.js";
import { BLOSSOM, FOLIAGE, flowers, tree } from "../motifs/plants.js";
import { birds, cloud } from "../motifs/sky.js";
import { bands, specks } from "../paints.js";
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
  RED,
  ROSE,
  WHITE,
  WINE,
} from "../palette.js";

/** @import { Canvas, Colour } from "../canvas.js" */

const SKY = ["#3c94e0", "#64b8f0", "#98d8f4", "#d4f0ec"];

/** Left halves, for the kites are symmetric. */
const SWALLOW = sprite(
  LEGEND,
  `
  ............kk
  ...........kkk
  ..........kwww
  ..........kwkw
  ...kkkkkk.kwwy
  .kkkkkkkkkkkrr
  kkkwwswwkkkwww
  kkwwsyswwkkwrr
  kkwgwswgwkkwry
  .kkwwwwwkkkwrr
  ..kkkkkkk.kwww
  ..........krrr
  ..........kyyy
  .........kkkkk
  .........kkwkk
  ........kkwkk.
  ........kwkk..
  .......kkkk...
  .......kkk....
  .......kk.....
  .......k......`,
);
const BUTTERFLY = sprite(
  LEGEND,
  `
  .ssss...k.
  sppppss..k
  spwwppps.k
  spwbpyypsk
  .spppyyysk
  ..sssssssk
  ...ooyyyok
  ..oywyyo.k
  ..oyyyo...
  ...ooo....
  ....o.....`,
);
const GOLDFISH = sprite(
  LEGEND,
  `
  .....yyy.......
  ..rrrrrrr...yyy
  .rwwrorororyyo.
  rrwkrrororryy..
  .rrrrorororyyo.
  ..cccccrr...yyy
  .....yy........`,
);
const HOUSE = sprite(
  LEGEND,
  `
  kkk.........
  .wkkkkkkkkk.
  kkkkkkkkkkkk
  .wwwwwwwwwe.
  .wbwwnnwbwe.
  .wwwwnnwwwe.
  .wwwwnnwwwe.`,
);

/** @type {(canvas: Canvas, half: Canvas, x: number, y: number) => void} */
const kite = (canvas, half, x, y) => {
  canvas.stamp(half, x - half.width, y);
  canvas.stamp(half.mirrored(), x, y);
};

/** @param {Canvas} canvas */
export function kites(canvas) {
  canvas.fill(bands(0, 56, SKY));
  canvas.disc(5, 5, 10, CREAM);
  canvas.disc(5, 5, 8, GOLD);
  cloud(canvas, 52, 10, 18, [WHITE, SKY[2]]);
  cloud(canvas, 88, 48, 24, [WHITE, SKY[2]]);
  cloud(canvas, 29, 49, 20, [WHITE, SKY[2]]);
  peak(canvas, 8, 43, 28, 23, ["#68bc68", "#38886c"]);
  peak(canvas, 62, 51, 24, 16, ["#98d0c0", "#74b4b4"]);
  hill(canvas, [0, 64, 22, 59, 46, 58, 72, 64, 95, 59], "#68bc68", LIME);
  pagoda(canvas, 69, 62, 2, ["#5c6078", INK]);
  canvas.stamp(HOUSE, 40, 55);
  canvas.stamp(HOUSE.mirrored(), 52, 58);
  tree(canvas, 34, 58, 4, FOLIAGE);
  hill(
    canvas,
    [0, 68, 24, 66, 54, 69, 95, 72],
    (x, y) => ((y + (x >> 2)) % 5 < 3 ? GOLD : "#d0c040"),
    CREAM,
  );
  hill(canvas, [0, 76, 28, 79, 60, 77, 95, 74], bands(76, 98, [LIME, "#68bc68", GREEN]), "#c4ea80");
  canvas.stroke([95, 79, 84, 84, 86, 90, 76, 97], 1, 4, SKY[1]);
  canvas.stroke([92, 80, 84, 84, 86, 90, 77, 96], 0, 0, SKY[3]);
  tree(canvas, 9, 68, 9, BLOSSOM);
  canvas.rect(0, 78, 20, 6, specks(PINK, 0.1));
  canvas.rect(86, 62, 2, 13, BROWN);
  canvas.oval(86, 59, 7, 3, GREEN);
  for (let x = 78; x < 96; x += 2) {
    const top = 56 + Math.abs(x - 86) ** 2 / 16;
    canvas.rect(x, top, 1, 9 + (x % 3) * 2, x % 4 ? PINE : LIME);
  }

  canvas.line([32, 26, 33, 82], WHITE);
  canvas.line([80, 14, 55, 83], WHITE);
  canvas.line([3, 36, 0, 44], WHITE);
  kite(canvas, SWALLOW, 32, 12);
  canvas.outlined(WINE, (layer) => kite(layer, BUTTERFLY, 80, 5));
  // A centipede kite is a train of discs on one string.
  const train = curve([55, 30, 65, 31, 76, 27, 86, 31, 95, 26]).filter((_, i) => i % 7 === 0);
  for (const [i, { x, y }] of [...train.entries()].reverse()) {
    const [left, top] = [Math.round(x), Math.round(y)];
    canvas.rect(left, top - 5, 1, 11, CREAM);
    canvas.disc(left, top, i ? 2 : 4, [RED, GOLD, GREEN, ROSE, BLUE][i % 5]);
  }
  canvas.stamp(sprite(LEGEND, "y.....y .y...y. ....... .ww.ww. .kw.kw. ....... ..yyy.."), 52, 26);
  canvas.stamp(GOLDFISH, 2, 30);
  canvas.polygon([48, 38, 53, 43, 48, 50, 43, 43], (x, y) => (x < 48 === y < 43 ? ORANGE : CREAM));
  canvas.stroke([48, 50, 52, 52, 56, 49, 60, 50], 0, 0, RED);
  birds(canvas, [61, 15], INK);
  canvas.stamp(child(RED), 25, 80);
  canvas.stamp(child(BLUE), 47, 81);
  canvas.stamp(BUFFALO, 62, 80);
  flowers(canvas, [4, 88, 10, 92, 15, 87, 42, 92, 92, 92], WHITE);
  for (const [x, y] of pairs([3, 94, 20, 93, 64, 93])) flowers(canvas, [x, y], ROSE);
}
