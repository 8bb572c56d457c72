// What hangs in the sky.

import { pairs, sprite } from "../canvas.js";
import { gauze } from "../paints.js";
import { CREAM, LEGEND } from "../palette.js";

/** @import { Canvas, Colour, Path } from "../canvas.js" */

/**
 * A heaped cloud whose flat base is centred on x, y.
 * @type {(canvas: Canvas, x: number, y: number, width: number, colours: Colour[]) => void}
 */
export const cloud = (canvas, x, y, width, [light, shade]) => {
  for (const [offset, size] of pairs([-0.38, 0.1, -0.12, 0.19, 0.18, 0.14, 0.4, 0.07])) {
    const radius = size * width;
    canvas.disc(Math.round(x + offset * width), Math.round(y - radius), radius, light);
  }
  canvas.line([x - width * 0.5, y - 1, x + width * 0.5, y - 1], light);
  canvas.line([x - width * 0.45, y, x + width * 0.45, y], shade);
};

/** @type {(canvas: Canvas, places: Path, colour: Colour) => void} */
export const birds = (canvas, places, colour) => {
  const wings = ["kk...kk ..k.k.. ...k...", "kk.kk ..k.."];
  pairs(places).forEach(([x, y], i) => {
    canvas.stamp(sprite({ k: colour }, wings[i % 2]), x, y);
  });
};

/** @type {(canvas: Canvas, places: Path, colour: Colour) => void} */
export const twinkles = (canvas, places, colour) => {
  for (const [x, y] of pairs(places)) canvas.stamp(sprite({ k: colour }, ".k. kkk .k."), x, y);
};

/** @type {(canvas: Canvas, x: number, y: number, radius: number, colours: Colour[]) => void} */
export const firework = (canvas, x, y, radius, [spark, tip]) => {
  for (let ray = 0; ray < 16; ray++) {
    const [across, down] = [Math.cos((ray * Math.PI) / 8), Math.sin((ray * Math.PI) / 8)];
    /** @param {number} reach */
    const at = (reach) => [x + across * radius * reach, y + down * radius * reach];
    if (ray % 2 === 0) canvas.line([...at(0.3), ...at(0.7)], spark);
    canvas.line([...at(0.95), ...at(0.95)], ray % 2 ? spark : tip);
  }
  canvas.dot(x, y, tip);
};

export const SKY_LANTERN = sprite(LEGEND, ".ooo. ooyoo oyyyo oycyo .yco. .rrr.");

export const CRANE = sprite(
  LEGEND,
  `
  .........kk.k.....
  ........wwkkk.....
  ........wwwk......
  .......wwww.......
  ..r....wwwe.......
  ttwkkkwwwwwwk.....
  ......ewwwwkknnnn.
  ........eww.......
  .........ewk......
  ..........kk......`,
);

/**
 * A scrolled cloud, as on brocade.
 * @type {(canvas: Canvas, x: number, y: number, size: number, colours: Colour[]) => void}
 */
export const scroll = (canvas, x, y, size, [light, shade]) => {
  const tail = x < 48 ? 1 : -1;
  canvas.stroke(
    [x, y + size * 0.6, x + tail * size * 2, y + size * 0.7, x + tail * size * 3, y + size * 0.2],
    size * 0.4,
    0.2,
    shade,
  );
  for (const [across, down, scale] of [
    [-1, 0.3, 0.68],
    [1, 0.3, 0.68],
    [0, 0, 1],
  ]) {
    const [left, top, radius] = [x + across * size, y + down * size, size * scale];
    canvas.disc(left, top, radius, shade);
    canvas.disc(left, top - 0.7, radius - 0.6, light);
    for (let turn = 0; turn < 8 && radius > 3; turn += 0.25) {
      const reach = radius * 0.085 * turn;
      canvas.dot(left + tail * Math.cos(turn) * reach, top + Math.sin(turn) * reach, shade);
    }
  }
};

/**
 * A sun or a full moon in its halo.
 * @type {(canvas: Canvas, x: number, y: number, radius: number, colours: Colour[]) => void}
 */
export const orb = (canvas, x, y, radius, [face, halo]) => {
  canvas.disc(x, y, radius + 3, gauze(halo));
  canvas.disc(x, y, radius, face);
};

/** @type {(canvas: Canvas, x: number, y: number, radius: number) => void} */
export const crescent = (canvas, x, y, radius) =>
  canvas.disc(x, y, radius, (column, row) =>
    Math.hypot(column - x + radius / 2, row - y + radius / 3) < radius - 0.5 ? "" : CREAM,
  );
