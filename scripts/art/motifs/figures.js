// Help with drawing a big figure on a layer of its own.

import { sprite } from "../canvas.js";
import { LEGEND } from "../palette.js";

/** @import { Canvas, Colour, Paint } from "../canvas.js" */

/**
 * Paints only what the layer already holds, so that markings stay on the figure.
 * @type {(layer: Canvas, colour: Colour) => Paint}
 */
export const within = (layer, colour) => (x, y) => layer.at(x, y) && colour;

/**
 * Shades the lower right rim of what the layer holds.
 * @type {(layer: Canvas, depth: number, colour: Colour) => void}
 */
export const shadeRim = (layer, depth, colour) =>
  layer.fill((x, y) => (layer.at(x + 1, y + depth) ? "" : layer.at(x, y) && colour));

/**
 * Copies what lies left of a column to its right.
 * @type {(layer: Canvas, axis: number) => void}
 */
export const reflect = (layer, axis) =>
  layer.fill((x, y) => (x > axis ? layer.at(2 * axis - x, y) : ""));

/** A big, shining eye, 6 dots by 7. */
export const EYE = sprite(LEGEND, ".kkkk. kwwkkk kwwkkk kkkkkk kkkkwk knnnnk .kkkk.");
