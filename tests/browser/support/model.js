// The rules again, sharing nothing with the game, so that each checks the other.

const OFFSETS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
const OPPOSITES = { U: "D", D: "U", L: "R", R: "L" };

export class Model {
  constructor(text) {
    const rows = text.split("/").map((row) => row.split(" ").map(Number));
    this.width = rows[0].length;
    this.height = rows.length;
    this.tiles = rows.flat();
    this.moves = 0;
  }

  get blank() {
    const index = this.tiles.indexOf(0);
    return [index % this.width, Math.floor(index / this.width)];
  }

  get isSolved() {
    return this.tiles.every((tile, index) => tile === (index + 1) % this.tiles.length);
  }

  /** How far the tiles are from home in all. No solution is shorter. */
  get distance() {
    const { width } = this;
    const steps = (from, to) =>
      Math.abs((from % width) - (to % width)) +
      Math.abs(Math.floor(from / width) - Math.floor(to / width));
    return this.tiles.reduce((sum, tile, index) => sum + (tile ? steps(index, tile - 1) : 0), 0);
  }

  /** Whether each tile is there once, in an order that can be solved. */
  get isLegal() {
    const tiles = this.tiles.filter(Boolean);
    const inversions = tiles.flatMap((tile, index) => tiles.slice(index).filter((it) => it < tile));
    const rowsToClimb = this.width % 2 === 0 ? this.height - 1 - this.blank[1] : 0;
    const isWhole = this.tiles.every((_, tile) => this.tiles.includes(tile));
    return isWhole && (inversions.length + rowsToClimb) % 2 === 0;
  }

  /** The cell whose tile would travel this way, if there is one. */
  source(letter) {
    const [column, row] = this.blank.map((value, axis) => value - OFFSETS[letter][axis]);
    const isInside = column >= 0 && column < this.width && row >= 0 && row < this.height;
    return isInside ? [column, row] : undefined;
  }

  get legalMoves() {
    return Object.keys(OFFSETS).filter((letter) => this.source(letter));
  }

  /** Returns the cell that the tile left. */
  move(letter) {
    const [column, row] = this.source(letter);
    const from = row * this.width + column;
    this.tiles[this.tiles.indexOf(0)] = this.tiles[from];
    this.tiles[from] = 0;
    this.moves += 1;
    return [column, row];
  }

  toString() {
    const row = (_, y) => this.tiles.slice(y * this.width, (y + 1) * this.width).join(" ");
    return Array.from({ length: this.height }, row).join("/");
  }
}

/** A shortest solution by iterative deepening, for boards up to 3×3. */
export function solve(text) {
  const model = new Model(text);
  if (!model.isLegal) throw new Error(`${text} is unsolvable`);
  const search = (path, limit) => {
    if (model.isSolved) return path;
    if (path.length + model.distance > limit) return undefined;
    for (const letter of model.legalMoves.filter((it) => it !== OPPOSITES[path.at(-1)])) {
      model.move(letter);
      const solution = search(path + letter, limit);
      if (solution) return solution;
      model.move(OPPOSITES[letter]);
    }
  };
  for (let limit = model.distance; ; limit += 2) {
    const solution = search("", limit);
    if (solution !== undefined) return solution;
  }
}

/** `R2U` as `RRU`. */
export function expand(moves) {
  return moves.replace(/([UDLR])(\d+)/g, (_, letter, count) => letter.repeat(count));
}

/** Legal moves that never solve the board, the same for the same board. */
export function wander(text, count) {
  const model = new Model(text);
  let seed = 1;
  let moves = "";
  while (moves.length < count) {
    seed = (seed * 48271) % 2147483647;
    const letter = model.legalMoves[seed % model.legalMoves.length];
    const trial = new Model(`${model}`);
    trial.move(letter);
    if (trial.isSolved) continue;
    model.move(letter);
    moves += letter;
  }
  return moves;
}
