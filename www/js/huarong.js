// The entry point of dist/huarong.js. Its exports are the public API, typed in ../huarong.d.ts.

import { defineElement } from "./element.js";

export { Board } from "./board.js";
export { solve } from "./solve.js";
export { init } from "./wasm.js";

if (typeof customElements !== "undefined") defineElement();
