// Small people.

import { sprite } from "../canvas.js";
import { LEGEND, SKIN } from "../palette.js";

/** @import { Colour } from "../canvas.js" */

/** @param {Colour} coat */
export const child = (coat) =>
  sprite(
    { ...LEGEND, u: coat, p: SKIN },
    `
    kk...kk..
    .kkkkk...
    .kpppk..p
    .pkpkp.uu
    ..psp.uu.
    .uuwuuu..
    uuuuuu...
    p.yyyy...
    ..uuuu...
    ..n..n...
    .kk..kk..`,
  );
