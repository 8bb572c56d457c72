// The page, as the opening's wasm writes to it. src/opening/browser.rs says what each method is for.

import { hostThemes } from "./host-theme.js";
import { homeOf } from "./hosting.js";

export const DARK = "(prefers-color-scheme: dark)";

/** @param {import("./mount.js").Setting} setting */
export function openingPage({ root, venue }) {
  /** @type {(id: string) => HTMLElement} */
  const byId = (id) => /** @type {HTMLElement} */ (root.getElementById(id));
  const canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {Record<string, string>} */
  let facts = {};
  /** @type {Element[]} */
  let cells = [];

  /** @type {(element: Element, text: string) => void} */
  const setText = (element, text) => {
    // Writing what is already there would still cost a layout.
    if (element.textContent !== text) element.textContent = text;
  };

  /** @type {(parent: Element, role: string, count: number) => Element[]} */
  const repeat = (parent, role, count) => {
    while (parent.children.length < count)
      parent.appendChild(document.createElement("div")).setAttribute("role", role);
    while (parent.children.length > count) parent.lastChild?.remove();
    return [...parent.children];
  };

  return {
    byId,
    /** @type {(target: unknown) => number} */
    cellIndex: (target) => cells.indexOf(/** @type {Element} */ (target)),
    readFacts() {
      const [paper, page] = hostThemes(root);
      const [home, system] = [homeOf(root.host), matchMedia(DARK).matches ? "dark" : ""];
      const daily = root.host.hasAttribute("daily") ? "daily" : "";
      // Of two links in one URL, the last counts.
      const link = root.host.getAttribute("data-link")?.replace(/.*(?=huarong=)/, "") ?? "";
      facts = { home, venue, paper, page, system, daily, link };
    },
    /** @type {(name: string) => string} */
    fact(name) {
      const value = facts[name] ?? root.host.getAttribute(name)?.trim() ?? "";
      return /deal|theme|layout/.test(name) ? value.toLowerCase() : value;
    },
    /** @type {(property: string) => number} */
    colour(property) {
      // A context turns any opaque colour that CSS can name into hex.
      context.fillStyle = getComputedStyle(byId("game")).getPropertyValue(property);
      return Number(`0x${context.fillStyle.slice(1)}`);
    },
    now: () => performance.now(),
    date: () => Date.now(),
    today() {
      const date = new Date();
      return date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
    },
    /** @type {(width: number, height: number, left: number, top: number) => void} */
    canvas(width, height, left, top) {
      Object.assign(canvas, { width, height });
      context.translate(left, top);
    },
    /** @type {(x: number, y: number, width: number, height: number, colour: number) => void} */
    fill(x, y, width, height, colour) {
      context.fillStyle = `#${colour.toString(16).padStart(6, "0")}`;
      context.fillRect(x, y, width, height);
    },
    /** @type {(text: string) => void} */
    announce(text) {
      const region = byId("announcer");
      // Screen readers skip text that has not changed.
      region.textContent = text && region.textContent === text ? `${text}\u00a0` : text;
    },
    /** @type {(id: string, text: string) => void} */
    text: (id, text) => setText(byId(id), text),
    /** @type {(id: string, name: string, value?: string) => void} */
    attribute(id, name, value) {
      if (value === undefined) byId(id).removeAttribute(name);
      else if (byId(id).getAttribute(name) !== value) byId(id).setAttribute(name, value);
    },
    /** @type {(id: string, property: string, value: number, unit: string) => void} */
    style: (id, property, value, unit) => byId(id).style.setProperty(property, value + unit),
    /** @type {(columns: string, rows: string) => void} */
    grid(columns, rows) {
      cells = repeat(byId("cells"), "row", +rows).flatMap((row) =>
        repeat(row, "gridcell", +columns),
      );
    },
    /** @type {(index: string, text: string) => void} */
    cell: (index, text) => setText(cells[+index], text),
  };
}
