// Small things that people leave about.

import { curve, sprite } from "../canvas.js";
import { BROWN, LEGEND, TAN } from "../palette.js";

/** @import { Canvas, Colour, Path } from "../canvas.js" */

export const SMALL_LANTERN = sprite(LEGEND, ".ror. royor royor .ror. ..y..");

export const WELL = sprite(
  { ...LEGEND, u: "#9aa4a8" },
  `
  ...rrrrr...
  .rrrrrrrrr.
  ddddddddddd
  .n...c...n.
  .n..ttt..n.
  .n..ttt..n.
  .eeeeeeeee.
  eebbbbbbbee
  ueeeeeeeeeu
  uuunuuunuuu
  .unuuunuuu.`,
);
export const CHEST = sprite(
  LEGEND,
  ".rryrryrr. rrryrryrrr dddyyyyddd rrrrkyrrrr rrryrryrrr dddyddyddd",
);
export const BELL = sprite(LEGEND, "..y.. .yyy. .ycy. yyyyy ..n..");

/** @type {(canvas: Canvas, x: number, y: number, posts: number) => void} */
export const fence = (canvas, x, y, posts) => {
  canvas.rect(x - 1, y + 1, posts * 4 - 1, 1, TAN);
  for (let post = 0; post < posts; post++) canvas.rect(x + post * 4, y, 1, 4, BROWN);
};

/**
 * A string of small lanterns.
 * @type {(canvas: Canvas, path: Path, cord: Colour) => void}
 */
export const garland = (canvas, path, cord) => {
  canvas.stroke(path, 0, 0, cord);
  for (const { x, y } of curve(path).filter((_, i) => i % 9 === 4)) {
    canvas.stamp(SMALL_LANTERN, Math.round(x) - 2, Math.round(y) + 1);
  }
};
