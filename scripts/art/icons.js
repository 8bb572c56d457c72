// The app icon and the favicon.

import { Canvas, sprite } from "./canvas.js";
import { happyHead } from "./guide.js";
import { INK } from "./palette.js";

const JADE = ["#a4ecc8", "#4cbf94", "#2b8a68"];
const WOOD = ["#fff6dd", "#ffddaa", "#c4925a"];

/** @type {[string[], string][]} */
const TILES = [
  [JADE, ".kk. kkk. .kk. .kk. kkkk"],
  [JADE, "kkk. ..kk .kk. kk.. kkkk"],
  [WOOD, "kkk. ..kk .kk. ..kk kkk."],
];

/**
 * The panda looks over three tiles, in the middle two thirds, which no launcher's mask cuts off.
 * @param {number} side A multiple of 64.
 */
export function appIcon(side) {
  const icon = new Canvas(64, 64);
  icon.fill((x, y) => {
    const ray = Math.round((Math.atan2(x - 31.5, y - 31.5) / Math.PI) * 12);
    return ray % 2 ? "#cc4430" : "#dc5838";
  });
  icon.disc(31.5, 31.5, 23, "#ff9a3c");
  icon.disc(31.5, 31.5, 21, "#ffc93c");
  icon.stamp(happyHead(), 17, 14);
  icon.rect(15, 35, 34, 12, INK);
  TILES.forEach(([[light, face, shade], digit], i) => {
    const x = 16 + i * 11;
    icon.rect(x, 36, 10, 10, shade);
    icon.rect(x, 36, 10, 1, light);
    icon.rect(x, 37, 10, 8, face);
    icon.stamp(sprite({ k: INK }, digit), x + 3, 39);
  });
  for (const x of [18.5, 44.5]) icon.oval(x, 35, 2, 1.6, INK);
  return icon.enlarged(side / 64);
}

/** Every page inlines this, so it is a few overlapping rectangles and not a traced sprite. */
export function favicon() {
  const paths = [
    ["#c43", "M1 0h14v1h1v14h-1v1H1v-1H0V1h1z"],
    ["#322", "M1 2h4v4H1zM11 2h4v4h-4z"],
    ["#ffe", "M4 4h8v1h1v1h1v1h1v5h-1v1h-2v1H4v-1H2v-1H1V7h1V6h1V5h1z"],
    ["#37c", "M6 1h4v3H6z"],
    ["#fc4", "M6 4h4v1H6z"],
    ["#322", "M4 7h3v3H6v1H3V8h1zM9 7h3v1h1v3h-3v-1H9zM7 11h2v1H7z"],
    ["#ffe", "M5 8h1v1H5zM10 8h1v1h-1z"],
    ["#f99", "M2 11h2v1H2zM12 11h2v1h-2zM7 12h2v1H7z"],
  ].map(([fill, outline]) => `<path fill="${fill}" d="${outline}"/>`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16" shape-rendering="crispEdges"><title>Huarong</title>${paths.join("")}</svg>\n`;
}
