// The rules again, sharing nothing with the game, so that each checks the other.

const OFFSETS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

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

/** A shortest solution by breadth-first search, for boards up to 3×3. */
export function solve(text) {
  const paths = new Map([[text, ""]]);
  for (const [board, path] of paths) {
    const model = new Model(board);
    if (model.isSolved) return path;
    for (const letter of model.legalMoves) {
      const next = new Model(board);
      next.move(letter);
      if (!paths.has(`${next}`)) paths.set(`${next}`, path + letter);
    }
  }
  throw new Error(`${text} is unsolvable`);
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
