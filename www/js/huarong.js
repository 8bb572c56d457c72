// The entry point of dist/huarong.js. Its exports are the public API, typed in ../huarong.d.ts.

import { defineElement } from "./element.js";
import { init } from "./wasm.js";

export { Board } from "./board.js";
export { solve } from "./solve.js";
export { init };

if (typeof customElements !== "undefined") defineElement();

// The service worker knows this file by its version, where a host has altered the rest.
Reflect.set(init, Symbol.for("huarong.version"), VERSION);
