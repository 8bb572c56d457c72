// Trees, bamboo and flowers.

import { curve, pairs, sprite } from "../canvas.js";
import { noise } from "../paints.js";
import {
  BROWN,
  CREAM,
  GOLD,
  GREEN,
  LEGEND,
  LIME,
  ORANGE,
  PINE,
  PINK,
  RED,
  ROSE,
  TAN,
  WHITE,
  WINE,
} from "../palette.js";

/** @import { Canvas, Colour, Path } from "../canvas.js" */

export const BLOSSOM = [WHITE, PINK, ROSE];
export const FOLIAGE = [LIME, GREEN, PINE];

const LEAVES = `
  ....kkkk...
  ..kkkkkkkk.
  kk.........
  .kkkkk.....
  .k.kkkkk...
  .kk...kkk..
  .kkk.......
  ..kk.......
  ...k.......`;

/**
 * A cane from `top` down to `foot`, with a spray of leaves at every `leafy`th joint.
 * @type {(canvas: Canvas, x: number, top: number, foot: number, width: number, colours: Colour[], leafy?: number) => void}
 */
export const bamboo = (canvas, x, top, foot, width, [light, body, joint], leafy = 2) => {
  canvas.rect(x, top, width, foot - top, body);
  canvas.rect(x, top, 1, foot - top, light);
  for (let y = top + (x % 5), i = x; y < foot - 3; y += 9 + width, i++) {
    canvas.rect(x - 1, y, width + 2, 1, joint);
    if (i % leafy || y > foot - 18) continue;
    const spray = sprite({ k: noise(y, x) < 0.5 ? body : joint }, LEAVES);
    if ((i / leafy) % 2) canvas.stamp(spray, x + width, y - 3);
    else canvas.stamp(spray.mirrored(), x - spray.width, y - 3);
  }
};

/**
 * A round tree, whose crown is centred on x, y.
 * @type {(canvas: Canvas, x: number, y: number, radius: number, colours: Colour[]) => void}
 */
export const tree = (canvas, x, y, radius, [light, body, shade, trunk = BROWN]) => {
  canvas.rect(x, y, radius > 5 ? 2 : 1, radius * 1.5, trunk);
  for (const [across, down] of pairs([0, -0.45, -0.55, 0, 0.55, 0.05, 0, 0.2])) {
    const [left, top, size] = [x + across * radius, y + down * radius, radius * 0.52];
    canvas.disc(left, top, size, shade);
    canvas.disc(left - 0.5, top - 0.8, size - 0.6, body);
    canvas.oval(left - size * 0.3, top - size * 0.5, size * 0.35, size * 0.15, light);
  }
};

/**
 * A fir, whose tip is at x, y.
 * @type {(canvas: Canvas, x: number, y: number, height: number, colours: Colour[]) => void}
 */
export const fir = (canvas, x, y, height, [top, under]) => {
  canvas.rect(x, y + height, 1, 2, under);
  for (let down = 0; down < height; down++) {
    const half = Math.round(down * 0.2 + (down % 5) * 0.6);
    canvas.rect(x - half, y + down, half * 2 + 1, 1, under);
    if (down % 5 < 3) canvas.rect(x - half, y + down, half * 2 + 1 - (down % 5), 1, top);
  }
};

/** @type {(canvas: Canvas, places: Path, petal: Colour, heart?: Colour) => void} */
export const flowers = (canvas, places, petal, heart = GOLD) => {
  const flower = sprite({ p: petal, h: heart }, ".p. php .p.");
  for (const [x, y] of pairs(places)) canvas.stamp(flower, x - 1, y - 1);
};

/**
 * A flowering bough: the first path, with the others as its twigs.
 * @type {(canvas: Canvas, paths: Path[], colours: Colour[]) => void}
 */
export const bough = (canvas, paths, [heart, petal, bud, bark = BROWN]) => {
  for (const [i, path] of paths.entries()) canvas.stroke(path, i ? 0.6 : 1.5, 0.1, bark);
  const open = sprite({ p: petal, b: bud, h: heart }, ".pp.. .pppp pphpp ppbp. ..pp.");
  for (const path of paths) {
    curve(path)
      .reverse()
      .forEach(({ x, y }, i) => {
        const [left, top] = [Math.round(x), Math.round(y) + (i % 2 ? 3 : -2)];
        if (i % 15 === 0) canvas.stamp(open, left - 2, top - 2);
        else if (i % 15 === 7) flowers(canvas, [left, top], bud, heart);
      });
  }
};

/** @type {(canvas: Canvas, tips: Path, foot: number, stem: Colour) => void} */
export const reeds = (canvas, tips, foot, stem) => {
  for (const [x, y] of pairs(tips)) {
    canvas.line([x, y, x, foot, x + (x % 2 ? 3 : -3), y + 6], stem);
    canvas.rect(x, y, 2, 4, TAN);
    canvas.rect(x, y, 1, 3, GOLD);
  }
};

export const MAPLE = [ORANGE, RED, WINE];

export const GINKGO = [CREAM, GOLD, "#dc8c28"];

export const SHOOT = sprite(LEGEND, "..l.. ..ll. .tyl. .tty. .ytt. tyytt ttyyt nttyy nnttn");

export const MUSHROOM = sprite(LEGEND, "..rrr.. .rwrrr. rrrrwrr drwrrrd ..ccc.. ..cce..");

export const LOTUS = sprite(
  { ...LEGEND, m: "#b83c74" },
  `
  .........s.........
  ....s...sps...s....
  ....ss.spwps.ss....
  ....spsspwpssps....
  ss..spwspwpswps..ss
  spssspwsyyyswpsssps
  .sppspwwsyswwpspps.
  .spwwspwwswwpswwps.
  ..spwwspwwwpswwps..
  ...sppsspwpsspps...
  .sssmmmmsssmmmmsss.
  ..spppps.m.spppps..
  ...ssss.....ssss...`,
);

export const FLOATING_LOTUS = sprite(
  LEGEND,
  "...c... .p.y.p. spsysps .spsps. ggggggg ....... ..ooo..",
);

/** @type {(canvas: Canvas, places: Path, colour: Colour) => void} */
export const tufts = (canvas, places, colour) => {
  for (const [x, y] of pairs(places)) canvas.stamp(sprite({ k: colour }, "k.k.k .kkk."), x, y);
};

/**
 * A weeping willow that stands on x, foot. It is 22 rows high.
 * @type {(canvas: Canvas, x: number, foot: number) => void}
 */
export const willow = (canvas, x, foot) => {
  canvas.rect(x - 1, foot - 14, 3, 14, BROWN);
  canvas.oval(x, foot - 16, 8, 5, GREEN);
  for (let out = -8; out <= 8; out += 2) {
    const top = foot - 20 + Math.round(out ** 2 / 14);
    canvas.rect(x + out, top, 1, 8 + Math.abs(out / 2) + (out & 2), out % 4 ? PINE : "#c4ea80");
  }
};

/**
 * A date palm, whose crown is centred on x, y.
 * @type {(canvas: Canvas, x: number, y: number, height: number, colours: Colour[]) => void}
 */
export const palm = (canvas, x, y, height, [light, shade]) => {
  for (let down = 0; down < height; down++) {
    canvas.rect(x + Math.round(2 * Math.sin(down / 7)), y + down, 2, 1, down % 3 ? TAN : BROWN);
  }
  const fronds = sprite(
    { l: light, s: shade },
    "..lll... .lsslll. .....sll ..llllls .llssssl lls..lls ls..lls. s...ls.. ....s...",
  );
  canvas.stamp(fronds, x - 7, y - 4);
  canvas.stamp(fronds.mirrored(), x + 1, y - 4);
};
