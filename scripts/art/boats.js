// The junks of a live race, each with sails of its own colour.

import { Canvas, column, sprite } from "./canvas.js";
import { GOLD, GREEN, INK, LEGEND, LIME, ORANGE, PINK, RED, ROSE, WINE } from "./palette.js";

/** The cloth, and its battens. None is the river's blue. */
const SAILS = [
  [RED, WINE],
  [GOLD, "#c8841c"],
  [LIME, GREEN],
  ["#b484f0", "#68389c"],
  ["#fffaf0", "#b8a8a0"],
  [PINK, ROSE],
  [ORANGE, "#b84c14"],
  ["#6cf0e0", "#209488"],
];
const JUNK = `
  ........SSn.......
  ......SSSSn.......
  .....BBBBBn...Sn..
  ....SSSSSSn..SSn..
  ....SSSSSSn.BBBn..
  ...BBBBBBBn.SSSn..
  ...SSSSSSSn.SSSn..
  ...SSSSSSSn.BBBn..
  ...BBBBBBBn....n..
  tt........n....n.t
  ttttttttttttttttt.
  .nnynnynnynnynnn..
  ..nnnnnnnnnnnnn...
  ...nnnnnnnnnnn....`;

export const boats = () =>
  column(
    SAILS.map(([S, B]) => {
      const canvas = new Canvas(20, 16);
      canvas.outlined(INK, (layer) => layer.stamp(sprite({ ...LEGEND, S, B }, JUNK), 1, 1));
      return canvas;
    }),
  );
