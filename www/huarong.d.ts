/** Loads the WebAssembly module. Await it before using `Board` or `solve`; calling it again is safe. */
export function init(): Promise<void>;

/** A sliding puzzle that can always be solved. Failures are `Error`s with a `code`. */
export class Board {
  private constructor();
  /** The goal. Each side is from 2 to 20. */
  static solved(width: number, height: number): Board;
  /** A uniform shuffle. A seed, from 0 to 2³²−1, gives the same board in every release. */
  static shuffled(width: number, height: number, seed?: number): Board;
  /** Exactly `steps` random moves from the goal, none of them straight back. */
  static walked(width: number, height: number, steps: number, seed?: number): Board;
  /** Reads text such as `1 2 3/4 5 6/7 0 8`. */
  static parse(text: string): Board;
  readonly width: number;
  readonly height: number;
  /** A copy of the tiles in reading order, with 0 for the blank. */
  readonly tiles: Uint16Array;
  /** Returns how many tiles moved: 0 if `tile` is not in line with the blank. */
  slideTile(tile: number): number;
  /** Plays moves such as `R2UL`, which name the way the tile travels: all of them, or none. */
  applyMoves(moves: string): void;
  isSolved(): boolean;
  toString(): string;
}

export interface Solution {
  /** As `applyMoves` reads them. */
  moves: string;
  /** The number of moves, one for each tile moved. */
  length: number;
  /** Whether it is proved that no solution is shorter. */
  optimal: boolean;
}

/**
 * The shortest solution found within `timeLimitMs`, 1,000 by default. The limit counts building
 * tables, and not loading the solver. An abort rejects with the signal's reason.
 */
export function solve(
  board: Board,
  options?: { timeLimitMs?: number; signal?: AbortSignal },
): Promise<Solution>;

export interface State {
  board: string;
  moves: number;
  elapsedMs: number;
  status: "ready" | "playing" | "paused" | "solved";
}

/** The `<huarong-puzzle>` element. */
export interface HuarongPuzzle extends HTMLElement {
  /** Undefined until `huarong-ready`. */
  readonly state: State | undefined;
  newGame(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "huarong-puzzle": HuarongPuzzle;
  }

  interface GlobalEventHandlersEventMap {
    "huarong-ready": CustomEvent<null>;
    "huarong-move": CustomEvent<State>;
    "huarong-solve": CustomEvent<{
      start: string;
      solution: string;
      moves: number;
      timeMs: number;
      assisted: boolean;
      /** From 1 to 3 on a level of the trail. */
      stars: number | null;
      /** The challenge link, or null where there is no hosted game. */
      link: string | null;
    }>;
    "huarong-error": CustomEvent<{ code: string; message: string }>;
  }
}
