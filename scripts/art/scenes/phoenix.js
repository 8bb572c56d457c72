// A phoenix spreads its wings over autumn peaks.

import { curve, pairs, sprite } from "../canvas.js";
import { pavilion } from "../motifs/buildings.js";
import { within } from "../motifs/figures.js";
import { peak } from "../motifs/land.js";
import { fir, GINKGO, MAPLE, tree } from "../motifs/plants.js";
import { orb, scroll, twinkles } from "../motifs/sky.js";
import { bands } from "../paints.js";
import {
  BLUE,
  CREAM,
  GOLD,
  GREEN,
  LEGEND,
  ORANGE,
  PINE,
  PINK,
  RED,
  ROSE,
  WHITE,
  WINE,
} from "../palette.js";

/** @import { Canvas, Colour, Path } from "../canvas.js" */

const SKY = ["#28849f", "#38a8b4", "#7fd0c8", "#d4f0d0", "#ffe4b0"];
const OUTLINE = "#3c1428";
const JADE = "#48d0a0";

/**
 * A fan of feathers from the shoulder at x, y to each tip.
 * @type {(canvas: Canvas, x: number, y: number, tips: Path) => void}
 */
const wing = (canvas, x, y, tips) => {
  /** @type {(layer: Canvas, tip: number[], reach: number, colour: Colour) => void} */
  const feather = (layer, [tipX, tipY], reach, colour) => {
    const [across, down] = [(tipX - x) * reach, (tipY - y) * reach];
    layer.stroke([x, y, x + across * 0.75, y + down * 0.75], 2, 3, colour);
    layer.stroke([x + across * 0.75, y + down * 0.75, x + across, y + down], 3, 1, colour);
  };
  canvas.outlined(OUTLINE, (layer) => {
    for (const tip of pairs(tips)) layer.outlined(WINE, (quill) => feather(quill, tip, 1, RED));
    for (const tip of pairs(tips)) feather(layer, tip, 0.68, ORANGE);
    for (const tip of pairs(tips)) feather(layer, tip, 0.4, GOLD);
  });
};

/**
 * A long tail feather with an eye at its end.
 * @type {(canvas: Canvas, path: Path, colours: Colour[]) => void}
 */
const plume = (canvas, path, [vane, shaft]) =>
  canvas.outlined(OUTLINE, (layer) => {
    const points = curve(path);
    for (const { x, y, along } of points) {
      // The vane is slender at the root, widest round the eye and pointed at the tip.
      const swell = Math.max(0, 1 - Math.abs(along - 0.76) / 0.26);
      layer.disc(x, y, 1.4 * (1 - along ** 8) + 3.6 * Math.sin((swell * Math.PI) / 2), vane);
    }
    layer.stroke(path, 0, 0, shaft);
    const eye = points.find(({ along }) => along >= 0.76) ?? points[0];
    const [x, y] = [Math.round(eye.x), Math.round(eye.y)];
    layer.disc(x, y, 3, GOLD);
    layer.disc(x, y, 1.5, BLUE);
    layer.dot(x - 1, y - 1, WHITE);
  });

/** @param {Canvas} layer */
function bird(layer) {
  for (const [x, y] of pairs([46, 6, 53, 7, 57, 12])) {
    layer.stroke([45, 17, (x + 44) / 2, (y + 13) / 2, x, y], 0.6, 0.6, GOLD);
    layer.disc(x, y, 1.5, JADE);
  }
  layer.stroke([45, 22, 48, 30, 45, 40], 2.5, 4, RED);
  layer.stroke([45, 44, 47, 51, 51, 59], 8, 2, RED);
  layer.disc(43, 20, 6, RED);
  layer.stroke([44, 30, 42, 37, 41, 45, 44, 52], 1, 4, within(layer, GOLD));
  for (const [x, y] of pairs([40, 40, 41, 45, 42, 50]))
    layer.line([x - 1, y, x, y + 1, x + 1, y], ORANGE);
  layer.stroke([43, 29, 47, 30, 51, 28], 0.8, 0.8, within(layer, JADE));
  layer.polygon([37, 19, 33, 20, 31, 23, 37, 23], GOLD);
  layer.stamp(sprite(LEGEND, ".kkk.k kwkkk. kkkkw. kkkkw. .www.."), 39, 17);
  layer.rect(43, 23, 3, 1, PINK);
}

/** @param {Canvas} canvas */
export function phoenix(canvas) {
  canvas.fill(bands(0, 84, SKY));
  orb(canvas, 45, 22, 17, [CREAM, SKY[2]]);
  scroll(canvas, 6, 54, 4, [WHITE, "#a8c4e4"]);
  peak(canvas, 88, 62, 32, 36, ["#b4b0d8", "#9490c4"]);
  peak(canvas, 50, 78, 44, 20, ["#e8a8a0", "#c4809c"]);
  peak(canvas, 12, 72, 32, 28, ["#c4809c", "#9c5c8c"]);
  pavilion(canvas, 12, 73, [BLUE, OUTLINE]);
  for (const [x, y] of pairs([4, 90, 92, 91])) tree(canvas, x, y, 7, MAPLE);
  tree(canvas, 19, 93, 7, GINKGO);
  fir(canvas, 80, 85, 10, [GREEN, PINE]);
  plume(canvas, [50, 55, 58, 61, 69, 62, 81, 59, 93, 53], [ORANGE, CREAM]);
  plume(canvas, [49, 55, 46, 64, 39, 71, 36, 81, 42, 93], [ORANGE, CREAM]);
  plume(canvas, [50, 55, 57, 66, 68, 73, 80, 75, 94, 72], [JADE, CREAM]);
  plume(canvas, [50, 55, 50, 67, 53, 77, 61, 85, 75, 90], [ROSE, PINK]);
  wing(canvas, 41, 42, [25, 54, 16, 49, 9, 41, 5, 32, 3, 22, 5, 12, 11, 5]);
  wing(canvas, 51, 42, [68, 52, 77, 47, 84, 40, 89, 31, 91, 21, 89, 11, 82, 4]);
  canvas.outlined(OUTLINE, bird);
  twinkles(canvas, [22, 5, 68, 4, 2, 3, 22, 62], CREAM);
}
