// Runs inline in index.html, apart from the other scripts and as ES5, so that any browser can read it.

import { isSupported } from "./support.js";

/** @returns {void} */
function explain() {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).hidden = false;
  /** @type {HTMLElement} */ (document.querySelector("huarong-puzzle")).style.display = "none";
}

if (!isSupported()) explain();

addEventListener("error", (event) => {
  // Apps and hosts add scripts of their own, whose faults do not matter.
  if (event.error instanceof SyntaxError && /huarong\.js/.test(event.filename)) explain();
});
