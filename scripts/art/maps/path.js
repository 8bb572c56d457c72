// The footpath of every map, and the stops on it where the page lays its buttons.

import { pairs } from "../canvas.js";

/** @import { Canvas, Paint, Path } from "../canvas.js" */

export const WIDTH = 130;
export const HEIGHT = 160;

const STOPS = [34, 143, 64, 139, 95, 130, 90, 103, 60, 99, 35, 78, 64, 66, 94, 52];
/** The bend before each stop. */
const BENDS = [22, 154, 49, 143, 80, 138, 106, 116, 75, 101, 42, 93, 47, 67, 81, 63];

/** The route of the odd chapters, which ends on the right. */
export const RIGHTWARD = [
  20,
  164,
  ...pairs(STOPS).flatMap((stop, i) => [...pairs(BENDS)[i], ...stop]),
  96,
  44,
  94,
  37,
];
/** The route of the even chapters, which ends on the left. */
export const LEFTWARD = RIGHTWARD.map((n, i) => (i % 2 ? n : WIDTH - n));

export const EARTH = ["#f4dca0", "#c8a468"];

/** @type {(canvas: Canvas, route: Path, paints: Paint[]) => void} */
export const footpath = (canvas, route, [surface, verge]) => {
  canvas.stroke(route, 4.4, 3, verge);
  canvas.stroke(route, 3.4, 2, surface);
};
