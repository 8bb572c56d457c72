// Chapter 4: up the plank road, along autumn cliffs and past the falls, to a temple.

import { curve, pairs } from "../canvas.js";
import { CARP, DEER, GOAT } from "../motifs/animals.js";
import { pagoda, SLATE } from "../motifs/buildings.js";
import { hill, peak, pool } from "../motifs/land.js";
import { fir, GINKGO, MAPLE, tree } from "../motifs/plants.js";
import { CRANE, cloud } from "../motifs/sky.js";
import { bands } from "../paints.js";
import { BROWN, GREEN, PINE, TAN, WHITE } from "../palette.js";
import { footpath, LEFTWARD } from "./path.js";

/** @import { Canvas, Path } from "../canvas.js" */

const ROCK = ["#b4a0bc", "#9480a8", "#74608c", "#54446c"];
const MIST = "#d0c4dc";
const TURF = ["#a89838", "#6c7838"];
const WATER = ["#58b8d8", WHITE, ROCK[3]];
const PLANK = "#e8b870";

/**
 * A wall of rock below a ridge, with turf along its top.
 * @type {(canvas: Canvas, ridge: Path) => void}
 */
const cliff = (canvas, ridge) => {
  for (const point of curve(ridge)) {
    const [x, top] = [Math.round(point.x), Math.round(point.y)];
    canvas.rect(x, top, 1, canvas.height, (_, y) => {
      if (y < top + 6) return TURF[Number(y > top + 3)];
      if (y < top + 8) return ROCK[3];
      // Crags in staggered courses, each lit from the left.
      const course = Math.floor((y + (Math.floor(x / 13) % 3) * 8) / 24);
      const across = (x + course * 5) % 13;
      return ROCK[across > 9 ? 2 : Number(across > 1)];
    });
  }
};

/** @type {(canvas: Canvas, x: number, top: number, foot: number, half: number) => void} */
const waterfall = (canvas, x, top, foot, half) => {
  canvas.rect(x - half - 1, top + 2, half * 2 + 3, foot - top - 2, ROCK[3]);
  canvas.rect(x - half, top, half * 2 + 1, foot - top, (column, y) =>
    column % 2 ? WATER[0] : (y + column * 5) % 12 < 7 ? WHITE : "#a8e4f0",
  );
  cloud(canvas, x, foot + 2, half * 2 + 12, [WHITE, "#a8e4f0"]);
};

/** @param {Canvas} canvas */
function plankRoad(canvas) {
  for (const { x, y } of curve(LEFTWARD).filter((_, i) => i % 11 === 0)) {
    canvas.line([x, y, x, y + 8, x + 4, y + 4], BROWN);
  }
  const boards = curve(LEFTWARD);
  footpath(canvas, LEFTWARD, [PLANK, BROWN]);
  for (let i = 0; i < boards.length - 2; i += 5) {
    const [{ x, y }, next] = [boards[i], boards[i + 2]];
    const steep = Math.abs(next.y - y) > Math.abs(next.x - x);
    canvas.line(steep ? [x - 4, y, x + 4, y] : [x, y - 4, x, y + 4], (column, row) =>
      canvas.at(column, row) === PLANK ? TAN : "",
    );
  }
}

/** @param {Canvas} canvas */
export function gorge(canvas) {
  canvas.fill(bands(0, 34, ["#8cc8e8", "#cce4e0", "#ffe4b0"]));
  canvas.disc(68, 14, 6, WHITE);
  for (const [x, y] of pairs([6, 12, 60, 22])) peak(canvas, x, y, 28, 36, [MIST, ROCK[0]]);
  cliff(canvas, [0, 37, 20, 34, 50, 34, 68, 38, 84, 27, 104, 23, 129, 28]);
  cliff(canvas, [0, 80, 44, 83, 86, 86, 129, 78]);
  hill(canvas, [0, 146, 40, 148, 66, 132, 92, 118, 129, 118], TURF[0], TURF[1]);
  pool(canvas, 110, 123, 24, 6, WATER);
  waterfall(canvas, 109, 23, 120, 4);
  plankRoad(canvas);
  pagoda(canvas, 36, 37, 3, SLATE);
  for (const [x, y] of pairs([17, 28, 92, 18, 6, 74, 124, 72, 8, 140, 122, 146])) {
    tree(canvas, x, y, 7, MAPLE);
  }
  for (const [x, y] of pairs([54, 29, 124, 21, 20, 77])) tree(canvas, x, y, 6, GINKGO);
  for (const [x, y] of pairs([79, 20])) fir(canvas, x, y, 13, [GREEN, PINE]);
  canvas.outlined(ROCK[3], (layer) => layer.stamp(GOAT, 38, 76));
  canvas.stamp(DEER, 23, 147);
  canvas.stamp(CARP, 90, 122);
  cloud(canvas, 6, 116, 26, [WHITE, MIST]);
  cloud(canvas, 54, 124, 16, [WHITE, MIST]);
  canvas.stamp(CRANE, 78, 44);
}
