// What a win earns: stars, a badge for each rank, a streak's flame and a week's medal.

import { Canvas, column, sprite } from "./canvas.js";
import {
  AZURE,
  BLUE,
  CREAM,
  GOLD,
  GREEN,
  GREY,
  INK,
  LEGEND,
  LIME,
  ORANGE,
  RED,
  TAN,
  WHITE,
  WINE,
} from "./palette.js";

const SIDE = 20;
const AMBER = "#dc8c28";
/** The rim, the light side and the shaded side. Three ranks in a row share them. */
const SHIELDS = [
  [TAN, LIME, GREEN],
  [GREY, AZURE, BLUE],
  [GOLD, RED, WINE],
  [CREAM, "#a070e0", "#68389c"],
];
const STAR = `
  .......y.......
  ......ycy......
  ......ycy......
  .....yycyy.....
  yyyyyycyyyyyyyy
  .yycccyyyyyyyo.
  ..yycyyyyyyyo..
  ...yyyyyyyyo...
  ...yyyyyyyyo...
  ...yyyyyyyyo...
  ..yyyyoooyyyo..
  ..yyoo...oyyo..
  .yoo.......ooo.
  .o...........o.`;

/** @type {(draw: (layer: Canvas) => void, width?: number, height?: number) => Canvas} */
const figure = (draw, width = SIDE, height = SIDE) => {
  const canvas = new Canvas(width, height);
  canvas.outlined(INK, draw);
  return canvas;
};

/** @param {number} rank */
const shield = (rank) =>
  figure((layer) => {
    const [rim, light, shade] = SHIELDS[Math.floor(rank / 3)];
    layer.polygon([2, 1, 17, 1, 17, 12, 10, 18, 9, 18, 2, 12], rim);
    layer.polygon([4, 3, 15, 3, 15, 11, 10, 16, 9, 16, 4, 11], (x) => (x < 10 ? light : shade));
    const stripes = (rank % 3) + 1;
    for (let stripe = 0; stripe < stripes; stripe++) {
      const y = 8 - stripes + 3 * stripe - (stripes > 1 ? 1 : 0);
      layer.stamp(sprite(LEGEND, "ww....ww .ww..ww. ..wwww.. ...ww..."), 6, y);
    }
  });

const flame = () =>
  figure((layer) => {
    layer.disc(9.5, 13, 5.5, RED);
    layer.polygon([4, 12, 4, 6, 7, 8, 10, 1, 13, 7, 15, 5, 15, 12], RED);
    layer.disc(9.5, 14, 3.5, ORANGE);
    layer.polygon([7, 13, 10, 6, 13, 13], ORANGE);
    layer.oval(9.5, 15, 1.5, 2.5, GOLD);
    layer.rect(9, 16, 2, 2, WHITE);
  });

const medal = () =>
  figure((layer) => {
    layer.polygon([4, 1, 7, 1, 11, 7, 8, 7], WINE);
    layer.polygon([12, 1, 15, 1, 11, 7, 8, 7], RED);
    layer.disc(9.5, 12, 6, AMBER);
    layer.disc(9.5, 12, 4.6, GOLD);
    layer.stamp(sprite(LEGEND, "dddddd ....dd ...dd. ..dd.. ..dd.. ..dd.."), 7, 10);
  });

export const badges = () =>
  column([
    ...Array.from({ length: 3 * SHIELDS.length }, (_, rank) => shield(rank)),
    flame(),
    medal(),
  ]);

/** A gold star, and beside it an empty one. */
export function stars() {
  const legends = [
    { y: GOLD, c: CREAM, o: AMBER },
    { y: GREY, c: GREY, o: "#b8a8a0" },
  ];
  const sheet = new Canvas(34, 16);
  for (const [index, legend] of legends.entries()) {
    sheet.stamp(
      figure((layer) => layer.stamp(sprite(legend, STAR), 1, 1), 17, 16),
      17 * index,
    );
  }
  return sheet;
}
