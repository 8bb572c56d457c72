// Roofs, pagodas, lanterns and boats.

import { sprite } from "../canvas.js";
import { BROWN, GOLD, INK, LEGEND, ORANGE, RED, TAN, WINE } from "../palette.js";

/** @import { Canvas, Colour } from "../canvas.js" */

export const SLATE = ["#3f7488", INK];

/**
 * A roof with upturned eaves, four rows high, whose lowest row is y.
 * @type {(canvas: Canvas, x: number, y: number, half: number, colours: Colour[]) => void}
 */
export const roof = (canvas, x, y, half, [tiles, eaves]) => {
  for (const [up, inset] of [0, 0, 3, 5].entries()) {
    const reach = Math.max(0, half - inset - Number(up === 0));
    canvas.rect(x - reach, y - up, reach * 2 + 1, 1, up ? tiles : eaves);
  }
  for (const side of [-1, 1]) {
    canvas.line([x + side * half, y - 1, x + side * (half + 1), y - 2], eaves);
  }
};

/**
 * A pagoda that stands on x, foot. Each storey is eight rows high.
 * @type {(canvas: Canvas, x: number, foot: number, storeys: number, tiles: Colour[]) => void}
 */
export const pagoda = (canvas, x, foot, storeys, tiles) => {
  for (let storey = 0; storey < storeys; storey++) {
    const [y, half] = [foot - storey * 8, 1 + (storeys - storey) * 2];
    canvas.rect(x - half, y - 4, half * 2 + 1, 4, RED);
    canvas.rect(x - half, y - 4, half * 2 + 1, 1, WINE);
    for (let left = x - half + 2; left < x + half; left += 4) canvas.rect(left, y - 3, 3, 2, GOLD);
    roof(canvas, x, y - 5, half + 3, tiles);
  }
  canvas.stamp(sprite(LEGEND, ".y. .y. yoy .y."), x - 1, foot - storeys * 8 - 4);
};

/** @type {(canvas: Canvas, x: number, foot: number, tiles: Colour[]) => void} */
export const pavilion = (canvas, x, foot, tiles) => {
  for (const offset of [-4, 0, 4]) canvas.rect(x + offset, foot - 6, 1, 6, RED);
  canvas.rect(x - 5, foot - 1, 11, 1, WINE);
  roof(canvas, x, foot - 7, 7, tiles);
  canvas.rect(x, foot - 12, 1, 2, GOLD);
};

/** @type {(canvas: Canvas, x: number, y: number, radius: number, colours?: Colour[]) => void} */
export const lantern = (canvas, x, y, radius, [paper, glow] = [RED, ORANGE]) => {
  canvas.oval(x, y, radius, radius - 1, paper);
  canvas.oval(x, y, radius / 2, radius - 1, glow);
  canvas.rect(x, y - radius + 2, 1, radius * 2 - 3, GOLD);
  for (const side of [-1, 1]) canvas.rect(x - 1, y + side * radius, 3, 1, GOLD);
  canvas.rect(x, y + radius + 1, 1, radius - 1, paper);
};

/**
 * A junk under battened sails, afloat at x, y. Its hull is twice `size` long.
 * @type {(canvas: Canvas, x: number, y: number, size: number) => void}
 */
export const junk = (canvas, x, y, size) => {
  /** @param {number[]} path */
  const placed = (path) => path.map((n, i) => Math.round((i % 2 ? y : x) + n * size));
  for (const [mast, top, width] of [
    [-0.68, -1.2, 0.46],
    [-0.02, -1.95, 0.8],
  ]) {
    const leech = mast + width;
    canvas.polygon(
      placed([
        mast,
        top,
        mast + width * 0.6,
        top + 0.2,
        leech,
        top * 0.55,
        leech,
        -0.5,
        mast,
        -0.5,
      ]),
      (column, row) => {
        const panel = (row + (column >> 3)) % 4;
        return panel === 0 ? WINE : panel === 1 && size > 9 ? "#f2603a" : RED;
      },
    );
    canvas.line(placed([mast, top - 0.2, mast, -0.2]), INK);
    canvas.line(placed([mast + 0.1, top - 0.2, mast + 0.25, top - 0.2]), GOLD);
  }
  canvas.polygon(
    placed([-1.05, -0.42, -0.7, -0.28, 0.6, -0.28, 1, -0.48, 0.75, 0, -0.7, 0]),
    BROWN,
  );
  canvas.line(placed([-1.05, -0.42, -0.7, -0.28, 0.6, -0.28, 1, -0.48]), TAN);
  canvas.line(placed([-0.7, 0, 0.75, 0]), INK);
  if (size > 12) for (let i = -2; i <= 2; i++) canvas.dot(x + i * 4, y - 2, GOLD);
};

export const SAMPAN = sprite(
  LEGEND,
  `
  ..y...............
  .yyy..............
  yyyyy...tttt......
  ..b....tyytyt...o.
  .bbb...tnnttt...y.
  nbbb...tnnttt...nn
  .nnnnnnnnnnnnnnnn.
  ...kkkkkkkkkkkk...`,
);

/**
 * A tiled house that stands on x, foot. It is 13 rows high.
 * @type {(canvas: Canvas, x: number, foot: number, half: number, colours: Colour[]) => void}
 */
export const house = (canvas, x, foot, half, [tiles, eaves, plaster, pane]) => {
  canvas.rect(x - half, foot - 7, half * 2 + 1, 7, plaster);
  canvas.rect(x - 1, foot - 5, 3, 5, RED);
  for (let out = 4; out < half - 1; out += 4) {
    for (const left of [x - out - 1, x + out]) canvas.rect(left, foot - 5, 2, 3, pane);
  }
  roof(canvas, x, foot - 8, half + 2, [tiles, eaves]);
  canvas.rect(x - half + 1, foot - 12, half * 2 - 1, 4, (column) => (column % 3 ? tiles : eaves));
  canvas.line(
    [x - half, foot - 14, x - half + 1, foot - 13, x + half - 1, foot - 13, x + half, foot - 14],
    eaves,
  );
};
