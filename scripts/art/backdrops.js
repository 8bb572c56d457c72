// The page's sky and land, for each theme. Text lies over columns 100 to 380, so everything there
// is nearly as light (or as dark) as the paper, and differs from it mostly in hue.

import { Canvas, pairs } from "./canvas.js";
import { junk, lantern, pagoda, pavilion, SAMPAN } from "./motifs/buildings.js";
import { hill, peak } from "./motifs/land.js";
import { BLOSSOM, bamboo, bough, flowers, tree } from "./motifs/plants.js";
import { birds, cloud, SKY_LANTERN, twinkles } from "./motifs/sky.js";
import { bands, gauze, ripples, specks } from "./paints.js";
import { CREAM, PINK, ROSE, WHITE } from "./palette.js";

const WIDTH = 480;
const HEIGHT = 160;

const DAY = {
  far: ["#fde2bc"],
  near: ["#dcebca"],
  water: ["#d8ece0", "#f4f8e8"],
  crag: ["#b4d8b0", "#8cc0a4"],
  knoll: ["#7cbc7c", "#4f9c74"],
  canes: ["#9cd878", "#4fa860", "#2f7c50"],
  blossom: BLOSSOM,
  tiles: ["#3f6478", "#28404f"],
};

/** @type {typeof DAY} */
const NIGHT = {
  far: ["#1d1c48"],
  near: ["#2c2962"],
  water: ["#182650", "#2a4078"],
  crag: ["#443e88", "#322e70"],
  knoll: ["#2c5070", "#1e3858"],
  canes: ["#4c9490", "#2c6870", "#1f4c60"],
  blossom: ["#f0b8d8", "#c070b0", "#80489c", "#0c0c24"],
  tiles: ["#6660b4", "#0c0c24"],
};

/** @param {typeof DAY} colours */
function land({ far, near, water, crag, knoll, canes, blossom, tiles }) {
  const canvas = new Canvas(WIDTH, HEIGHT);
  const shore = 140;
  // The distance repeats, which hides the seam and shrinks the file.
  const distance = new Canvas(WIDTH / 3, HEIGHT);
  peak(distance, 50, 76, 50, 64, far);
  peak(distance, 80, 98, 44, 42, far);
  peak(distance, 112, 86, 40, 54, far);
  hill(distance, [0, 126, 20, 124, 80, 130, 140, 123, 159, 126], far[0]);
  peak(distance, 24, 110, 34, 30, near);
  peak(distance, 104, 112, 32, 28, near);
  hill(distance, [0, 136, 44, 130, 76, 136, 128, 129, 159, 136], near[0]);
  distance.rect(0, shore, distance.width, HEIGHT - shore, water[0]);
  distance.rect(0, shore, distance.width, HEIGHT - shore, ripples(water[1], 0.07));
  for (let x = 0; x < WIDTH; x += distance.width) canvas.stamp(distance, x);
  peak(canvas, 56, 66, 42, shore - 66, crag);
  peak(canvas, 80, 94, 32, shore - 94, crag);

  peak(canvas, 412, 110, 50, 34, knoll);
  hill(canvas, [408, 160, 424, 145, 442, 144, 466, 160], knoll[1], knoll[0]);
  canvas.rect(400, 112, 25, 3, crag[0]);
  pagoda(canvas, 412, 112, 4, tiles);
  tree(canvas, 437, 132, 11, blossom);
  canvas.stamp(SAMPAN, 386, 148);

  pavilion(canvas, 80, 96, tiles);
  junk(canvas, 83, 153, 13);
  hill(canvas, [12, 160, 30, 149, 48, 146, 68, 160], knoll[1], knoll[0]);
  bamboo(canvas, 34, 84, 152, 3, canes);
  bamboo(canvas, 45, 98, 150, 2, canes);
  return canvas;
}

export const landLight = () => land(DAY);
export const landDark = () => land(NIGHT);

export function skyLight() {
  const canvas = new Canvas(WIDTH, HEIGHT);
  const clouds = ["#fffaea", "#fde2bc"];
  canvas.fill(bands(8, 62, ["#d8ece0", "#ebeed6", ""]));
  canvas.disc(66, 30, 19, gauze("#ffe0a0"));
  canvas.disc(66, 30, 15, "#ffc070");
  canvas.disc(66, 30, 13, "#f8804c");
  cloud(canvas, 80, 45, 34, clouds);
  cloud(canvas, 40, 33, 22, clouds);
  for (const [x, y] of pairs([146, 20, 208, 52, 252, 13, 326, 38, 398, 62])) {
    cloud(canvas, x, y, 24 + (x % 13), clouds);
  }
  birds(canvas, [38, 54, 48, 59, 84, 10], "#70553f");
  bough(
    canvas,
    [
      [452, -2, 438, 11, 416, 16, 400, 26, 387, 26],
      [438, 11, 433, 24, 423, 35],
      [418, 15, 406, 8, 394, 9],
      [445, 6, 449, 18, 446, 28],
    ],
    [WHITE, PINK, ROSE],
  );
  canvas.line([411, 20, 411, 30], "#70553f");
  lantern(canvas, 411, 35, 5);
  flowers(canvas, [392, 40, 401, 48], PINK, WHITE);
  birds(canvas, [428, 44, 437, 49], "#70553f");
  return canvas;
}

export function skyDark() {
  const canvas = new Canvas(WIDTH, HEIGHT);
  const clouds = ["#2c2962", "#232154"];
  canvas.fill(bands(8, 62, ["#1d1c48", "#17173e", ""]));
  canvas.rect(0, 0, WIDTH, 100, specks("#403c80", 0.003));
  twinkles(canvas, [130, 30, 198, 8, 232, 44, 284, 20, 350, 12], "#403c80");
  for (const x of [0, 382]) canvas.rect(x, 0, 98, 90, specks("#a8a4e0", 0.003));
  canvas.disc(66, 30, 22, gauze("#232154"));
  canvas.disc(66, 30, 17, "#2c2962");
  canvas.disc(66, 30, 13, CREAM);
  for (const [x, y] of pairs([61, 25, 71, 33, 62, 36, 70, 23])) {
    canvas.disc(x, y, 1.2 + (x % 2) * 1.8, "#f0d898");
  }
  cloud(canvas, 82, 45, 32, ["#443e88", "#2c2962"]);
  for (const [x, y] of pairs([152, 22, 256, 14, 322, 44])) cloud(canvas, x, y, 30, clouds);
  twinkles(canvas, [36, 12, 90, 9, 42, 58, 440, 44], CREAM);
  canvas.stroke([383, -1, 400, 9, 418, 12, 436, 9, 452, -1], 0, 0, "#6660b4");
  for (const [x, y] of pairs([396, 13, 418, 18, 440, 13])) lantern(canvas, x, y, 5);
  for (const [x, y] of pairs([390, 42, 424, 54, 404, 68])) canvas.stamp(SKY_LANTERN, x, y);
  return canvas;
}
