// A dragon chases the flaming pearl through the clouds.

import { curve, pairs, sprite } from "../canvas.js";
import { peak } from "../motifs/land.js";
import { crescent, scroll, twinkles } from "../motifs/sky.js";
import { bands, gauze } from "../paints.js";
import { AZURE, CREAM, GOLD, LEGEND, ORANGE, RED, WHITE, WINE } from "../palette.js";

/** @import { Canvas, Colour, Path } from "../canvas.js" */

const SKY = ["#161c50", "#202c74", "#2c489c", "#4870bc", "#8c9cdc"];
const OUTLINE = "#3c1428";
const MANE = "#48d0a0";
const SPINE = [
  46, 27, 62, 21, 77, 27, 79, 43, 64, 53, 42, 53, 25, 60, 25, 75, 42, 80, 60, 75, 75, 78, 85, 70,
];

const HEAD = sprite(
  { ...LEGEND, m: MANE },
  `
  ...................c.....c....
  ...................c..c..c...c
  ..................cc.cc.cc.cc.
  ..................ccc...cccc..
  .................ccc..cccc....
  ................cc..cccc...mm.
  ...........yyyyycc.ccc..mmmm..
  ..........yyyyyyyrrrrrmmmmg...
  .ooo......rwwwwyrrrrrrrmmg..mm
  orrro....rrwkkwwrrrrorrrmmmmm.
  rkrrrooooorwkkwrrrroorrrmmmg..
  rrrrrrrrrrrrwwrrrrrrrrrrmgg...
  rrrrrrrrrrrrrrrrrrrrrrrrmmmmm.
  yyyyyyyyyyyyyyrrrrdrrrrrmmmggm
  .ww.w.w.wddwddyrrrrdrrrmmgg...
  .w......ddddddyrrrrdrrrmmmm...
  .....sssssssddyrrrdrrrmmgmmm..
  ...w...w.wddwyrrrdrrmmmg..gmm.
  ...yyyyyyyyyyrrrrrmmgmmm......
  ....rrrrrrrrrrrrmmmg.gmm......
  .....mmmmmg..mmmgmm....m......
  ......mmmg....mm..mm..........
  .......mm......m..............
  ........m.....................`,
);

/** @type {(canvas: Canvas, path: Path) => void} */
const leg = (canvas, path) =>
  canvas.outlined(OUTLINE, (layer) => {
    const [fromX, fromY, x, y] = path.slice(-4);
    for (const spread of [-1, 0, 1]) {
      const turn = Math.atan2(y - fromY, x - fromX) + spread;
      layer.stroke([x, y, x + Math.cos(turn) * 5, y + Math.sin(turn) * 5], 0.6, 0, CREAM);
    }
    layer.stroke(path, 2.4, 1.3, RED);
  });

/** @param {Canvas} canvas */
function body(canvas) {
  const points = curve(SPINE);
  const ribs = points.slice(0, -1).map(({ x, y, along }, i) => {
    const turn = Math.atan2(points[i + 1].y - y, points[i + 1].x - x);
    const girth = 5.6 - 4 * along ** 3;
    /** @type {(aside: number, ahead?: number) => [number, number]} */
    const at = (aside, ahead = 0) => [
      x - Math.sin(turn) * aside + Math.cos(turn) * ahead,
      y + Math.cos(turn) * aside + Math.sin(turn) * ahead,
    ];
    return { at, girth };
  });
  /** @type {(x: number, y: number) => Colour} */
  const scales = (x, y) => ((x + (y & 2)) % 4 === 0 ? (y % 2 ? WINE : ORANGE) : RED);
  canvas.outlined(OUTLINE, (layer) => {
    for (const [x, y] of pairs([83, 58, 89, 57, 93, 61, 94, 68])) {
      layer.stroke([85, 70, (x + 87) / 2, (y + 68) / 2, x, y], 2, 0.4, MANE);
    }
    for (const { at, girth } of ribs.filter((_, i) => i % 8 === 0)) {
      layer.polygon([...at(-girth, -2), ...at(-girth - 3, 2), ...at(-girth, 2)], MANE);
    }
    for (const { at, girth } of ribs) layer.disc(...at(0), girth, scales);
    for (const { at, girth } of ribs) layer.disc(...at(girth * 0.7), girth * 0.3, GOLD);
    for (const { at, girth } of ribs.filter((_, i) => i % 5 === 0)) {
      layer.line([...at(girth * 0.45), ...at(girth)], ORANGE);
    }
  });
}

/** @param {Canvas} canvas */
export function dragon(canvas) {
  const white = [WHITE, "#a8c4e4"];
  const pink = ["#ffd8d8", "#e090b4"];
  canvas.fill(bands(0, 92, SKY));
  twinkles(canvas, [22, 3, 60, 4, 2, 21, 91, 24], CREAM);
  crescent(canvas, 84, 9, 6);
  scroll(canvas, 9, 9, 5, pink);
  scroll(canvas, 69, 8, 3, white);
  canvas.polygon([92, 38, 87, 46, 90, 46, 87, 54, 95, 43, 91, 43, 95, 38], GOLD);
  scroll(canvas, 93, 35, 4, ["#8898cc", "#5868a4"]);
  peak(canvas, 7, 70, 22, 26, ["#2c489c", "#202c74"]);
  peak(canvas, 68, 84, 22, 12, ["#2c489c", "#202c74"]);
  leg(canvas, [62, 55, 69, 61, 66, 64]);
  leg(canvas, [50, 80, 55, 86, 49, 88]);
  body(canvas);
  leg(canvas, [65, 28, 63, 37, 56, 39]);
  leg(canvas, [24, 64, 16, 63, 12, 58]);
  canvas.outlined(OUTLINE, (layer) => layer.stamp(HEAD, 23, 11));
  canvas.stroke([24, 22, 19, 21, 18, 16, 22, 14], 0, 0, GOLD);
  canvas.stroke([23, 23, 20, 27, 23, 34, 29, 38, 34, 37], 0, 0, GOLD);
  scroll(canvas, 39, 42, 3, white);
  canvas.disc(11, 38, 10, gauze(SKY[2]));
  for (const [x, y] of pairs([5, 28, 11, 25, 17, 30]))
    canvas.stroke([11, 39, x, 34, x + 1, y], 5, 0, ORANGE);
  canvas.disc(11, 38, 5, GOLD);
  canvas.disc(11, 38, 4, AZURE);
  canvas.disc(10, 37, 3, WHITE);
  scroll(canvas, 42, 66, 3.5, [CREAM, "#e8b860"]);
  scroll(canvas, 19, 91, 7, white);
  scroll(canvas, 87, 90, 6, pink);
}
