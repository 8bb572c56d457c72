// Koi among lotus, seen from above.

import { Canvas, curve, pairs, sprite } from "../canvas.js";
import { DRAGONFLY, FROG, TURTLE } from "../motifs/animals.js";
import { rock } from "../motifs/land.js";
import { flowers, LOTUS } from "../motifs/plants.js";
import { dither } from "../paints.js";
import {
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
} from "../palette.js";

/** @import { Colour, Path } from "../canvas.js" */

const WATER = ["#58c8c0", "#38a8b4", "#28849f", "#206488", "#1c4c74"];
const SHADOW = "#174060";
const FOAM = "#a4e8dc";

const BUD = sprite(LEGEND, "..s.. .sps. spwps spwps sspss .sss. ..l.. ..l.. ..l.. .l... .l...");

/** @type {(canvas: Canvas, x: number, y: number, radius: number, notch: number) => void} */
const leaf = (canvas, x, y, radius, notch) => {
  canvas.oval(x + 1, y + 2, radius, radius * 0.85, SHADOW);
  canvas.outlined(PINE, (layer) => {
    layer.oval(x, y, radius, radius * 0.85, (column, row) => {
      const turn = Math.atan2(row - y, column - x) - notch;
      if (Math.cos(turn) > 0.975) return "";
      return column - x + row - y < radius * 0.3 ? "#64bc58" : GREEN;
    });
    for (let vein = 1; vein < 7; vein++) {
      const turn = notch + (vein * Math.PI) / 3.5;
      layer.line(
        [x, y, x + Math.cos(turn) * radius * 0.75, y + Math.sin(turn) * radius * 0.62],
        LIME,
      );
    }
  });
};

/**
 * A fish along a path from head to tail.
 * @type {(canvas: Canvas, spine: Path, girth: number, colours: Colour[]) => void}
 */
const koi = (canvas, spine, girth, [skin, patch, fin]) => {
  const points = curve(spine);
  /** @type {(along: number, aside: number) => [number, number]} */
  const at = (along, aside) => {
    const i = Math.min(points.length - 2, Math.round(along * points.length));
    const { x, y } = points[i];
    const turn = Math.atan2(points[i + 1].y - y, points[i + 1].x - x);
    return [x - Math.sin(turn) * aside * girth, y + Math.cos(turn) * aside * girth];
  };
  const body = new Canvas(canvas.width, canvas.height);
  for (const { x, y, along } of points.filter((point) => point.along < 0.8)) {
    body.disc(x, y, girth * (0.2 + 0.8 * Math.cos((along - 0.22) * 2.7) ** 2), skin);
  }
  for (const [along, aside] of pairs([0.02, 0, 0.26, 0.5, 0.34, -0.3, 0.56, 0.3])) {
    body.disc(
      ...at(along, aside),
      girth * (along < 0.1 ? 0.4 : 0.6),
      (x, y) => body.at(x, y) && patch,
    );
  }
  canvas.outlined(SHADOW, (layer) => {
    for (const side of [-1, 1]) {
      layer.polygon(
        [
          ...at(0.12, side),
          ...at(0.2, side * 1.9),
          ...at(0.25, side * 1.7),
          ...at(0.22, side * 0.8),
        ],
        fin,
      );
      layer.polygon(
        [...at(0.74, 0), ...at(0.86, side * 0.9), ...at(1, side * 1.3), ...at(0.9, 0)],
        fin,
      );
    }
    layer.stamp(body);
    for (const side of [-1, 1]) layer.dot(...at(0.01, side * 0.65), INK);
  });
};

/** @type {(canvas: Canvas, x: number, y: number, radius: number) => void} */
const ring = (canvas, x, y, radius) =>
  canvas.disc(x, y, radius + 1, (column, row) =>
    Math.round(Math.hypot(column - x, (row - y) * 1.3)) === radius ? FOAM : "",
  );

/** @param {Canvas} canvas */
export function pond(canvas) {
  // The water deepens diagonally, so even bare water tells where a tile belongs.
  canvas.fill((x, y) => {
    const depth = Math.min(4, Math.max(0, (x * 0.6 + y) / 34 + Math.sin(x / 9) * 0.15));
    return WATER[Math.floor(depth) + Number(dither(x, y, (depth % 1) * 2.4 - 0.7))];
  });
  for (const [x, y] of pairs([24, 22, 56, 17, 17, 54, 74, 42, 47, 80, 36, 52])) {
    canvas.stamp(sprite({ w: WATER[0] }, ".www....w w...wwww."), x, y);
  }
  for (const radius of [4, 8]) ring(canvas, 51, 49, radius);
  canvas.oval(51, 49, 1, 1, PINK);
  for (const radius of [3, 7]) ring(canvas, 66, 8, radius);
  leaf(canvas, 9, 12, 13, 0.9);
  leaf(canvas, 30, 4, 7, 2);
  leaf(canvas, 87, 30, 10, 3.4);
  leaf(canvas, 84, 85, 14, 4);
  leaf(canvas, 6, 64, 8, -0.4);
  leaf(canvas, 58, 91, 6, 5);
  koi(canvas, [63, 35, 52, 26, 38, 26, 27, 34, 23, 46], 5, [WHITE, RED, "#ffd0c0"]);
  koi(canvas, [32, 60, 42, 70, 56, 70, 67, 62, 72, 49], 5, [ORANGE, WHITE, GOLD]);
  koi(canvas, [42, 88, 33, 88, 25, 83, 20, 73], 2.8, [GOLD, INK, CREAM]);
  koi(canvas, [88, 48, 90, 55, 88, 61, 83, 67], 2.4, [RED, ORANGE, ORANGE]);
  canvas.stamp(LOTUS, 5, 9);
  canvas.stamp(LOTUS, 71, 75);
  canvas.stamp(BUD, 86, 5);
  canvas.stamp(BUD, 79, 10);
  canvas.stamp(DRAGONFLY, 42, 4);
  canvas.outlined(PINE, (layer) => layer.stamp(FROG, 83, 24));
  canvas.outlined(SHADOW, (layer) => layer.stamp(TURTLE, 2, 38));
  for (const [x, y] of pairs([4, 84, 15, 93, 3, 93])) rock(canvas, x, y, 6, ["#c4c4c8", "#78849c"]);
  flowers(canvas, [6, 63, 59, 90], WHITE);
  for (const [x, y] of pairs([36, 39, 72, 23, 64, 79, 13, 30])) {
    canvas.stamp(sprite({ p: PINK, s: ROSE }, ".pp pps ss."), x, y);
  }
}
