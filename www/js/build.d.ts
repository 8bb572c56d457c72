// Values that scripts/assemble.js writes into the bundle.

declare const WASM_FILE: string;
declare const SOLVER_FILE: string;
declare const WORKER_SOURCE: string;
declare const FONT_FILE: string;
declare const GAME_HTML: string;
declare const GAME_CSS: string;
