// Runs inline in index.html, apart from the page's script and as ES5, so that any browser can read it.

// By now that script has defined the element, unless the browser is too old for it.
addEventListener("DOMContentLoaded", () => {
  if (window.customElements?.get("huarong-puzzle")) return;
  /** @type {HTMLElement} */ (document.getElementById("too-old")).hidden = false;
});
