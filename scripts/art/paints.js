// Paints that vary from dot to dot.

/** @import { Colour, Paint } from "./canvas.js" */

/**
 * Whether an ordered dither of this density covers a dot. Few patterns compress well.
 * @type {(x: number, y: number, density: number) => boolean}
 */
export const dither = (x, y, density) => density > [0.2, 0.6, 0.8, 0.4][(y & 1) * 2 + (x & 1)];

/**
 * Flat bands from `top` to `bottom`, dithered where they meet.
 * @type {(top: number, bottom: number, colours: Colour[]) => (x: number, y: number) => Colour}
 */
export const bands = (top, bottom, colours) => (x, y) => {
  const last = colours.length - 1;
  const place = Math.min(last, Math.max(0, ((y - top) / (bottom - top)) * last));
  const band = Math.floor(place);
  return colours[band + Number(dither(x, y, ((place % 1) - 0.5) * 1.4 + 0.5))];
};

/** @type {(colour: Colour) => Paint} */
export const gauze = (colour) => (x, y) => ((x + y) % 2 ? "" : colour);

/**
 * A number from 0 to 1 that looks random but depends only on its arguments.
 * @type {(x: number, y: number) => number}
 */
export const noise = (x, y) => {
  const mixed = Math.imul(x + 17, 0x27d4eb2d) ^ Math.imul(y + 5, 0x165667b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
};

/** @type {(colour: Colour, density: number) => Paint} */
export const specks = (colour, density) => (x, y) => (noise(x, y) < density ? colour : "");

/** @type {(colour: Colour, density: number) => (x: number, y: number) => Colour} */
export const ripples = (colour, density) => (x, y) =>
  y % 2 && noise(Math.floor((x + y * 3) / 5), y) < density ? colour : "";
