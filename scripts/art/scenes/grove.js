// The panda in its bamboo grove.

import { sprite } from "../canvas.js";
import { panda } from "../guide.js";
import { BIRD, BUTTERFLY, DUCK } from "../motifs/animals.js";
import { lantern, pavilion } from "../motifs/buildings.js";
import { hill, peak, rock } from "../motifs/land.js";
import { bamboo, FOLIAGE, flowers, MUSHROOM, SHOOT } from "../motifs/plants.js";
import { CRANE, cloud } from "../motifs/sky.js";
import { bands, gauze, ripples } from "../paints.js";
import { AZURE, BROWN, CREAM, GOLD, GREEN, LEGEND, PINE, PINK, WHITE } from "../palette.js";

const TEA = sprite(
  LEGEND,
  `
  ....b.......
  ...www......
  w.wwwwwbb...
  wwbbwbw.b...
  .wwbwwwb..ww
  ..eeeee...ee
  tttttttttttt
  .nn......nn.`,
);

/** @param {import("../canvas.js").Canvas} canvas */
export function grove(canvas) {
  canvas.fill(bands(0, 60, ["#7fd0dc", "#a8e4dc", "#d4f2d4", "#f8f6c4"]));
  canvas.disc(69, 14, 12, gauze(CREAM));
  canvas.disc(69, 14, 9, CREAM);
  canvas.disc(69, 14, 7, GOLD);
  cloud(canvas, 62, 24, 20, [WHITE, "#d4f2d4"]);
  peak(canvas, 30, 38, 26, 36, ["#b4e2c0", "#98d2b4"]);
  peak(canvas, 68, 38, 30, 36, ["#98d2b4", "#74bca4"]);
  pavilion(canvas, 68, 39, ["#3f7488", "#28505f"]);
  peak(canvas, 48, 25, 26, 46, ["#98d2b4", "#74bca4"]);
  cloud(canvas, 50, 41, 18, [WHITE, "#d4f2d4"]);
  canvas.stamp(CRANE, 38, 3);
  for (const x of [17, 25, 78]) bamboo(canvas, x, -4, 74, 2, ["#b4e2c0", "#74bca4", "#58a488"], 3);
  hill(
    canvas,
    [0, 68, 24, 66, 60, 70, 95, 64],
    bands(66, 96, ["#8fd45c", "#66bb55", GREEN]),
    "#c4ea80",
  );
  canvas.polygon([42, 78, 56, 78, 60, 86, 56, 95, 36, 95, 44, 86], "#e8cf90");
  rock(canvas, 50, 86, 4, [WHITE, "#9aa4a8"]);
  rock(canvas, 45, 93, 5, [WHITE, "#9aa4a8"]);
  canvas.oval(86, 92, 17, 8, PINE);
  canvas.oval(86, 93, 16, 7, AZURE);
  canvas.oval(86, 93, 14, 6, ripples(WHITE, 0.3));
  bamboo(canvas, 1, -6, 72, 3, ["#c4ea80", "#66bb55", GREEN], 1);
  bamboo(canvas, 10, -6, 82, 4, FOLIAGE, 1);
  bamboo(canvas, 84, -6, 72, 3, ["#c4ea80", "#66bb55", GREEN], 2);
  bamboo(canvas, 91, -6, 80, 4, FOLIAGE, 1);
  canvas.line([14, 20, 33, 20, 33, 24], BROWN);
  lantern(canvas, 33, 29, 6);
  canvas.line([76, 52, 90, 52], PINE);
  canvas.stamp(BIRD.mirrored(), 77, 45);
  canvas.stamp(BUTTERFLY, 17, 49);
  canvas.oval(46, 79, 15, 2, GREEN);
  canvas.stamp(panda("calm"), 30, 49);
  canvas.stamp(TEA, 21, 81);
  canvas.stamp(MUSHROOM, 3, 86);
  canvas.stamp(MUSHROOM, 11, 89);
  canvas.stamp(SHOOT, 78, 66);
  canvas.stamp(SHOOT, 21, 64);
  flowers(canvas, [4, 74, 64, 84, 62, 91, 70, 81], WHITE);
  flowers(canvas, [29, 93, 67, 88], PINK);
  canvas.stamp(DUCK, 81, 86);
}
