// The computer's twelve rivals, who are the animals of the zodiac, from the lowest rank up.

import { Canvas, column, sprite } from "./canvas.js";
import { reflect } from "./motifs/figures.js";
import {
  BROWN,
  CREAM,
  GOLD,
  GREEN,
  GREY,
  INK,
  LEGEND,
  LIME,
  ORANGE,
  PINK,
  RED,
  ROSE,
  SKIN,
  TAN,
  WHITE,
} from "./palette.js";

const SIDE = 24;
const MIDDLE = (SIDE - 1) / 2;
const EYE = sprite(LEGEND, "wk kk kk");
const SLATE = "#a8a0b8";

/** @type {(face: Canvas, colour: string, across?: number) => void} */
const head = (face, colour, across = 8) => face.oval(MIDDLE, 14, across, 7, colour);

/** @type {(face: Canvas, colour: string) => void} */
const muzzle = (face, colour) => {
  face.oval(MIDDLE, 18, 3.5, 2.5, colour);
  face.dot(11, 16, INK);
  face.line([11, 17, 11, 18, 10, 19], BROWN);
};

/** @type {(face: Canvas, colour: string, across: number) => void} */
const snout = (face, colour, across) => {
  face.oval(MIDDLE, 18, across, 2.5, colour);
  face.rect(9, 17, 1, 2, BROWN);
};

/** @type {Record<string, (face: Canvas) => void>} Each draws the left half of a face, without its eye. */
const FACES = {
  pig(face) {
    face.polygon([2, 4, 8, 6, 4, 11], ROSE);
    head(face, PINK, 9);
    snout(face, ROSE, 3.5);
  },
  rabbit(face) {
    face.oval(7, 6, 2, 5, WHITE);
    face.oval(7, 6, 0.5, 3, PINK);
    face.oval(MIDDLE, 15, 8, 6, WHITE);
    face.rect(4, 16, 2, 1, PINK);
    face.dot(11, 16, ROSE);
    face.line([11, 17, 10, 18], BROWN);
  },
  mouse(face) {
    face.disc(5, 6, 4, SLATE);
    face.disc(5, 6, 2, PINK);
    head(face, SLATE, 7);
    muzzle(face, GREY);
    face.rect(2, 17, 4, 1, GREY);
  },
  dog(face) {
    head(face, "#e8b070");
    face.oval(3, 11, 2, 5, BROWN);
    face.rect(11, 7, 1, 9, WHITE);
    muzzle(face, WHITE);
    face.rect(11, 19, 1, 3, ROSE);
  },
  sheep(face) {
    for (const [x, y] of [
      [10, 5],
      [6, 7],
      [4, 12],
      [5, 17],
    ])
      face.disc(x, y, 3, WHITE);
    face.oval(MIDDLE, 15, 5.5, 6, SKIN);
    face.disc(10, 8, 2, WHITE);
    face.stroke([6, 5, 2, 7, 2, 11, 4, 10], 1, 0.5, GOLD);
    muzzle(face, SKIN);
  },
  rooster(face) {
    face.disc(11, 4, 2.5, RED);
    face.disc(8, 6, 1.5, RED);
    head(face, CREAM, 7);
    face.oval(10, 20, 1, 2, RED);
    face.polygon([9, 16, 11, 14, 11, 18], ORANGE);
  },
  ox(face) {
    face.stroke([6, 8, 2, 6, 2, 2], 1.2, 0.4, CREAM);
    face.oval(3, 12, 2, 1, "#78607c");
    head(face, "#8c7890", 7);
    snout(face, SKIN, 5.5);
    face.rect(10, 21, 2, 1, GOLD);
  },
  horse(face) {
    face.polygon([5, 1, 9, 6, 5, 8], WHITE);
    face.dot(6, 5, PINK);
    face.oval(MIDDLE, 12, 6.5, 6, WHITE);
    face.oval(MIDDLE, 19, 4.5, 3, GREY);
    face.rect(9, 19, 1, 2, BROWN);
    face.polygon([11, 2, 9, 5, 11, 10], RED);
    face.rect(7, 16, 5, 1, RED);
  },
  monkey(face) {
    face.disc(3, 14, 2, SKIN);
    head(face, TAN, 7);
    face.disc(8, 13, 2.5, SKIN);
    face.oval(MIDDLE, 17, 5, 3, SKIN);
    face.dot(11, 16, BROWN);
    face.line([9, 18, 10, 19, 11, 19], BROWN);
    face.line([6, 8, 9, 8, 10, 6], GOLD);
  },
  snake(face) {
    face.oval(MIDDLE, 12, 10, 9, GREEN);
    face.oval(MIDDLE, 13, 6.5, 6, LIME);
    face.oval(3, 11, 0.5, 2, GOLD);
    face.dot(11, 9, GOLD);
    face.line([8, 16, 9, 17, 11, 17], INK);
    face.line([11, 18, 11, 20, 10, 22], RED);
  },
  tiger(face) {
    face.disc(5, 6, 2.5, ORANGE);
    face.disc(5, 6, 1, BROWN);
    head(face, ORANGE, 9);
    muzzle(face, WHITE);
    for (const y of [14, 17]) face.rect(3, y, 3, 1, INK);
    for (const y of [8, 10]) face.rect(10, y, 2, 1, INK);
    face.dot(11, 9, INK);
  },
  dragon(face) {
    face.line([8, 7, 6, 1], GOLD);
    face.line([9, 7, 7, 1], GOLD);
    face.line([7, 4, 3, 3], GOLD);
    face.polygon([6, 8, 1, 9, 4, 12, 1, 15, 6, 18], GOLD);
    head(face, RED, 6.5);
    face.rect(6, 10, 4, 1, CREAM);
    snout(face, ORANGE, 5);
    face.stroke([6, 18, 3, 19, 2, 21], 0, 0, CREAM);
    face.dot(9, 21, WHITE);
  },
};

export const rivals = () =>
  column(
    Object.values(FACES).map((draw) => {
      const portrait = new Canvas(SIDE, SIDE);
      portrait.outlined(INK, (face) => {
        draw(face);
        reflect(face, MIDDLE);
      });
      for (const x of [7, 15]) portrait.stamp(EYE, x, 12);
      return portrait;
    }),
  );
