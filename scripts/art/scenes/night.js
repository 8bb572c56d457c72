// The lantern festival: a pagoda, fireworks and the hare in the moon.

import { pairs, sprite } from "../canvas.js";
import { lantern, pagoda, pavilion, SAMPAN } from "../motifs/buildings.js";
import { hill, peak } from "../motifs/land.js";
import { FLOATING_LOTUS, tree } from "../motifs/plants.js";
import { cloud, firework, SKY_LANTERN, twinkles } from "../motifs/sky.js";
import { bands, gauze, ripples, specks } from "../paints.js";
import {
  AZURE,
  CREAM,
  GOLD,
  GREEN,
  LEGEND,
  LIME,
  ORANGE,
  PINK,
  RED,
  ROSE,
  WHITE,
} from "../palette.js";

const SKY = ["#121233", "#201e5a", "#382c80", "#68389c", "#a84c9c"];
const TILES = ["#3c8ca0", "#14203c"];
const STONE = ["#c0b4e0", "#7c70b4"];

const HARE = sprite(
  { m: "#e8c478" },
  `
  .....m.m..
  .....m.m..
  .....mmm..
  .....mm.m.
  ..mmmmmmm.
  .mmmmmmm..
  mmmmmmm...
  .mmmmmmmm.`,
);
const CARP_LANTERN = sprite(
  LEGEND,
  `
  ....yyy......
  ..rrrrrr...yy
  .rwkrycyrryy.
  rrwwrcycyroo.
  .rrrrycyrryy.
  ..oooooo...yy
  .............
  ..rrrrrrr....
  .............
  ....oooo.....`,
);

/** @param {import("../canvas.js").Canvas} canvas */
export function night(canvas) {
  canvas.fill(bands(4, 76, SKY));
  canvas.rect(0, 0, 96, 56, specks(STONE[0], 0.008));
  twinkles(canvas, [40, 21, 90, 44, 2, 19], CREAM);
  canvas.disc(19, 33, 16, gauze(SKY[2]));
  canvas.disc(19, 33, 12, CREAM);
  canvas.stamp(HARE, 14, 28);
  cloud(canvas, 29, 46, 22, [STONE[1], SKY[3]]);
  firework(canvas, 84, 12, 10, [ROSE, WHITE]);
  firework(canvas, 86, 33, 7, ["#5ce0c0", CREAM]);
  firework(canvas, 47, 32, 6, [GOLD, WHITE]);
  canvas.stroke([0, 1, 20, 5, 44, 5, 70, -1], 0, 0, STONE[1]);
  lantern(canvas, 9, 9, 5);
  lantern(canvas, 29, 10, 4, [ROSE, PINK]);
  lantern(canvas, 47, 10, 5, [GREEN, LIME]);
  lantern(canvas, 63, 6, 4, [ORANGE, CREAM]);
  peak(canvas, 10, 59, 30, 20, ["#382c80", "#201e5a"]);
  pavilion(canvas, 10, 60, TILES);
  hill(canvas, [20, 74, 34, 64, 52, 69, 80, 60, 95, 57], "#282468");
  for (const [x, y] of pairs([42, 47, 28, 53, 82, 48])) canvas.stamp(SKY_LANTERN, x, y);
  canvas.rect(0, 78, 96, 18, bands(78, 96, ["#28548c", "#1c3868", "#14203c"]));
  canvas.rect(0, 79, 34, 17, ripples(AZURE, 0.14));
  canvas.rect(52, 79, 26, 15, ripples(RED, 0.7));
  canvas.rect(56, 79, 18, 17, ripples(GOLD, 0.45));
  canvas.rect(47, 75, 49, 4, STONE[1]);
  canvas.rect(47, 75, 49, 1, STONE[0]);
  pagoda(canvas, 65, 75, 6, TILES);
  tree(canvas, 89, 65, 7, [PINK, ROSE, SKY[4], SKY[0]]);
  bridge(canvas, 32, 79);
  canvas.stamp(SAMPAN, 2, 84);
  canvas.stamp(CARP_LANTERN, 81, 83);
  for (const [x, y] of pairs([27, 87, 41, 83])) canvas.stamp(FLOATING_LOTUS, x, y);
}

/** @type {(canvas: import("../canvas.js").Canvas, x: number, foot: number) => void} */
const bridge = (canvas, x, foot) => {
  for (let offset = -15; offset <= 15; offset++) {
    const deck = Math.round(foot - 6 - 3 * Math.cos(offset / 5));
    const arch = Math.round(Math.sqrt(Math.max(0, 42 - offset ** 2)));
    canvas.rect(x + offset, deck, 1, foot - deck - arch, STONE[1]);
    canvas.dot(x + offset, deck, STONE[0]);
    canvas.rect(x + offset, deck - 3, 1, offset % 5 ? 1 : 3, RED);
    if (offset % 5 === 0) canvas.dot(x + offset, deck - 4, GOLD);
  }
};
