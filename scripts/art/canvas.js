// A grid of dots and the shapes to draw on it. Nothing is anti-aliased, so palettes stay small.

/** @typedef {string} Colour `#rrggbb`, or `""` for none. */
/** @typedef {Colour | ((x: number, y: number) => Colour)} Paint */
/** @typedef {number[]} Path Coordinates in turn: x, y, x, y… */

export class Canvas {
  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    /** @type {Colour[]} */
    this.dots = Array(width * height).fill("");
  }

  /** @type {(x: number, y: number) => boolean} */
  holds = (x, y) => x >= 0 && y >= 0 && x < this.width && y < this.height;

  /** @type {(x: number, y: number) => Colour} */
  at = (x, y) => (this.holds(x, y) ? this.dots[y * this.width + x] : "");

  /** @type {(x: number, y: number, paint: Paint) => void} */
  dot = (x, y, paint) => {
    const [column, row] = [Math.round(x), Math.round(y)];
    if (!this.holds(column, row)) return;
    const colour = typeof paint === "string" ? paint : paint(column, row);
    if (colour) this.dots[row * this.width + column] = colour;
  };

  /** @type {(x: number, y: number, width: number, height: number, paint: Paint) => void} */
  rect = (x, y, width, height, paint) => {
    for (let down = 0; down < height; down++) {
      for (let across = 0; across < width; across++) this.dot(x + across, y + down, paint);
    }
  };

  /** @type {(paint: Paint) => void} */
  fill = (paint) => this.rect(0, 0, this.width, this.height, paint);

  /** @type {(x: number, y: number, across: number, down: number, paint: Paint) => void} */
  oval = (x, y, across, down, paint) => {
    for (let row = Math.floor(y - down); row <= y + down + 1; row++) {
      for (let column = Math.floor(x - across); column <= x + across + 1; column++) {
        // Without the slack, a lone dot sticks out at each pole.
        const reach = Math.hypot((column - x) / (across + 0.4), (row - y) / (down + 0.4));
        if (reach <= 1) this.dot(column, row, paint);
      }
    }
  };

  /** @type {(x: number, y: number, radius: number, paint: Paint) => void} */
  disc = (x, y, radius, paint) => this.oval(x, y, radius, radius, paint);

  /** @type {(path: Path, paint: Paint) => void} */
  line = (path, paint) => {
    for (let i = 2; i < path.length; i += 2) {
      const [x, y, toX, toY] = path.slice(i - 2, i + 2).map(Math.round);
      const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y), 1);
      for (let step = 0; step <= steps; step++) {
        this.dot(x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps, paint);
      }
    }
  };

  /** @type {(path: Path, paint: Paint) => void} */
  polygon = (path, paint) => {
    const closed = [...path, path[0], path[1]];
    for (let row = 0; row < this.height; row++) {
      const crossings = [];
      for (let i = 0; i < path.length; i += 2) {
        const [x, y, toX, toY] = closed.slice(i, i + 4);
        if (y <= row !== toY <= row) crossings.push(x + ((toX - x) * (row - y)) / (toY - y));
      }
      crossings.sort((a, b) => a - b);
      for (let i = 0; i < crossings.length; i += 2) {
        this.line([crossings[i], row, crossings[i + 1], row], paint);
      }
    }
    this.line(closed, paint);
  };

  /**
   * A curve through the path, whose radius runs from `first` to `last`.
   * @type {(path: Path, first: number, last: number, paint: Paint) => void}
   */
  stroke = (path, first, last, paint) => {
    const points = curve(path);
    for (const { x, y, along } of points) {
      const radius = first + (last - first) * along;
      if (radius >= 0.4) this.disc(x, y, radius, paint);
    }
    // A hairline through every point would double up at its corners.
    const sparse = points.filter(({ along }, i) => i % 5 === 0 || along === 1);
    this.line(
      sparse.flatMap(({ x, y }) => [x, y]),
      paint,
    );
  };

  /** @type {(layer: Canvas, x?: number, y?: number) => void} */
  stamp = (layer, x = 0, y = 0) =>
    this.rect(x, y, layer.width, layer.height, (column, row) => layer.at(column - x, row - y));

  /**
   * Draws something with an outline round it, to part it from a busy background.
   * @type {(colour: Colour, draw: (layer: Canvas) => void) => void}
   */
  outlined = (colour, draw) => {
    const layer = new Canvas(this.width, this.height);
    draw(layer);
    const { at } = layer;
    this.fill(
      (x, y) =>
        at(x, y) || ((at(x - 1, y) || at(x + 1, y) || at(x, y - 1) || at(x, y + 1)) && colour),
    );
  };

  mirrored() {
    const copy = new Canvas(this.width, this.height);
    copy.fill((x, y) => this.at(this.width - 1 - x, y));
    return copy;
  }

  /** @param {number} scale */
  enlarged(scale) {
    const copy = new Canvas(this.width * scale, this.height * scale);
    copy.fill((x, y) => this.at(Math.floor(x / scale), Math.floor(y / scale)));
    return copy;
  }
}

/**
 * Reads a text grid, with white space between rows. A letter not in the legend is clear.
 * @type {(legend: Record<string, Colour>, grid: string) => Canvas}
 */
export const sprite = (legend, grid) => {
  const rows = grid.trim().split(/\s+/);
  const canvas = new Canvas(Math.max(...rows.map((row) => row.length)), rows.length);
  canvas.fill((x, y) => legend[rows[y][x]] ?? "");
  return canvas;
};

/**
 * Puts figures of one size in a sheet, each under the last.
 * @param {Canvas[]} figures
 */
export function column(figures) {
  const [{ width, height }] = figures;
  const sheet = new Canvas(width, height * figures.length);
  for (const [index, figure] of figures.entries()) sheet.stamp(figure, 0, height * index);
  return sheet;
}

/**
 * Close points on a Catmull-Rom spline through the path. `along` runs from 0 to 1.
 * @param {Path} path
 */
export function curve(path) {
  const last = path.length / 2 - 1;
  const points = [];
  for (let i = 0; i < last; i++) {
    const length = Math.hypot(path[2 * i + 2] - path[2 * i], path[2 * i + 3] - path[2 * i + 1]);
    const steps = Math.ceil(length * 1.3);
    for (let step = 0; step < steps + Number(i === last - 1); step++) {
      const t = step / steps;
      const [x, y] = [0, 1].map((axis) => {
        const [a, b, c, d] = [i - 1, i, i + 1, i + 2].map(
          (knot) => path[2 * Math.min(last, Math.max(0, knot)) + axis],
        );
        return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
      });
      points.push({ x, y, along: (i + t) / last });
    }
  }
  return points;
}

/** @type {(path: Path) => Path} */
export const smooth = (path) => curve(path).flatMap(({ x, y }) => [x, y]);

/** @type {(path: Path) => number[][]} */
export const pairs = (path) => path.flatMap((x, i) => (i % 2 ? [] : [[x, path[i + 1]]]));
