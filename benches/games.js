// Games of random moves, as text.

/** The way that the blank goes when a tile travels in each direction, and the move that undoes it. */
const MOVES = [
  { letter: "U", undo: "D", across: 0, down: 1 },
  { letter: "D", undo: "U", across: 0, down: -1 },
  { letter: "L", undo: "R", across: 1, down: 0 },
  { letter: "R", undo: "L", across: -1, down: 0 },
];

/**
 * @param {number} side
 * @param {number} count of moves
 * @param {{ seed?: number, turnsBack?: boolean }} [options] `turnsBack` lets a move undo the last
 * @returns {{ board: string, moves: string }} a board, and moves that solve it
 */
export function randomGame(side, count, { seed = 1, turnsBack = false } = {}) {
  const tiles = Array.from({ length: side * side }, (_, cell) => (cell + 1) % (side * side));
  let [column, row, dice] = [side - 1, side - 1, 7919 * seed];
  /** @type {string[]} */
  const undos = [];
  while (undos.length < count) {
    dice = (dice * 48271) % 2147483647;
    const { letter, undo, across, down } = MOVES[dice % 4];
    const isInside = [column + across, row + down].every((place) => place >= 0 && place < side);
    if (!isInside || (!turnsBack && letter === undos.at(-1))) continue;
    const blank = row * side + column;
    [column, row] = [column + across, row + down];
    [tiles[blank], tiles[row * side + column]] = [tiles[row * side + column], 0];
    undos.push(undo);
  }
  const rows = Array.from({ length: side }, (_, top) => tiles.slice(top * side, (top + 1) * side));
  return { board: rows.map((it) => it.join(" ")).join("/"), moves: undos.reverse().join("") };
}
