// Hills and peaks.

import { smooth } from "../canvas.js";
import { noise, ripples } from "../paints.js";

/** @import { Canvas, Colour, Paint, Path } from "../canvas.js" */

/**
 * Fills everything below a curve.
 * @type {(canvas: Canvas, ridge: Path, paint: Paint, crest?: Paint) => void}
 */
export const hill = (canvas, ridge, paint, crest = "") => {
  const top = smooth(ridge);
  canvas.polygon([...top, ridge[ridge.length - 2], canvas.height, ridge[0], canvas.height], paint);
  canvas.line(top, crest);
};

/**
 * A karst tower, lit from the left, with its summit at x, y. One paint makes it a silhouette.
 * @type {(canvas: Canvas, x: number, y: number, width: number, height: number, paints: Paint[]) => void}
 */
export const peak = (canvas, x, y, width, height, [light, shade = light]) => {
  for (let down = 0; down < height; down++) {
    const fall = (down + 0.6) / height;
    const half = (width / 2) * (0.52 * Math.min(1, fall * 4) ** 0.5 + 0.48 * fall ** 1.4);
    const sway = Math.min(1, down / 6);
    /** @param {number} level */
    const ledge = (level) => Math.tanh((fall - level) * 18) * width * 0.05 * sway;
    const left = x - half - ledge(0.25 + noise(x, y) * 0.4) + sway * 0.6 * Math.sin(down / 3 + x);
    const right = x + half + ledge(0.65 - noise(x, y) * 0.4);
    const edge = x - half * 0.1 + sway * 2 * Math.sin(down / 4 + x * 2);
    canvas.line([left, y + down, right, y + down], shade);
    canvas.line([left, y + down, Math.max(left, edge), y + down], light);
    if (down % 5 === 4 && half > 4) {
      const crack = x + (noise(x, down) * 1.4 - 0.7) * half;
      canvas.rect(crack, y + down - 2, 1, 3, crack < edge ? shade : light);
    }
  }
};

/** @type {(canvas: Canvas, x: number, y: number, radius: number, colours: Colour[]) => void} */
export const rock = (canvas, x, y, radius, [light, shade]) => {
  canvas.oval(x, y, radius, radius * 0.7, shade);
  canvas.oval(x - 1, y - 1, radius - 1.3, radius * 0.7 - 1, light);
};

/**
 * A pool with a bank round it.
 * @type {(canvas: Canvas, x: number, y: number, across: number, down: number, colours: Colour[]) => void}
 */
export const pool = (canvas, x, y, across, down, [water, glint, bank]) => {
  canvas.oval(x, y - 0.5, across + 1, down + 1.5, bank);
  canvas.oval(x, y, across, down, water);
  canvas.oval(x, y, across - 2, down - 1, ripples(glint, 0.16));
};

/**
 * A dune with its summit at x, y, and a winding crest between its lit and shaded sides.
 * @type {(canvas: Canvas, x: number, y: number, half: number, colours: Colour[]) => void}
 */
export const dune = (canvas, x, y, half, [light, shade]) => {
  const height = half * 0.45;
  for (let down = 0; down < height; down++) {
    const fall = down / height;
    const reach = half * (0.04 + 0.6 * fall + 0.36 * fall ** 3);
    const crest = x + Math.sin(fall * 5.5) * half * 0.14;
    canvas.line([x - reach, y + down, crest, y + down], light);
    canvas.line([crest, y + down, x + reach, y + down], shade);
  }
};
