// The entry point of the script that `init` loads.

export { Board, start } from "./board.js";
export { solve } from "./solve.js";
