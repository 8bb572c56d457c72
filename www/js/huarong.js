// The entry point of dist/huarong.js. Its exports are the public API, typed in ../huarong.d.ts.

import { init } from "./api.js";
import { defineElement } from "./element.js";
import { VERSION_KEY } from "./hosting.js";
import { LOAD_MOUNT } from "./loading.js";
import { loadMount } from "./mount.js";

export { Board, solve } from "./api.js";
export { init };

// For a copy of another release, whose files are gone.
Object.assign(init, { [VERSION_KEY]: VERSION, [LOAD_MOUNT]: loadMount });

if (typeof customElements !== "undefined") defineElement();
