// The panda strategist, in six moods.

import { Canvas, sprite } from "./canvas.js";
import { INK, LEGEND } from "./palette.js";

const FUR = "#40324a";
// Ears and paws outlined in ink would vanish on the dark theme.
const RIM = "#75628a";

/** @param {string} grid */
const part = (grid) => sprite({ ...LEGEND, u: FUR, m: "#6b5564", p: "#ffa9a0" }, grid);

/** @param {string} leftHalf */
const symmetric = (leftHalf) => {
  const half = part(leftHalf);
  const whole = new Canvas(half.width * 2, half.height);
  whole.stamp(half);
  whole.stamp(half.mirrored(), half.width);
  return whole;
};

const HEAD = symmetric(`
  ............kkk
  ..........kkbbb
  ..kkkk...kbbabb
  .kuuuuk..kbbabb
  kuummuukkkbbaby
  kuummukwwkyyyyy
  kuuukwwwwwkkkkk
  .kkkwwwwwwwwwww
  ..kwwwwwwwwwwww
  .kwwwwwwwwwwwww
  .kwwwwwkkkkwwww
  kwwwwwkkkkkkwww
  kwwwwkkkkkkkwww
  kwwwwkkkkkkkwww
  kwwwwkkkkkkwwww
  kwpppwkkkkwwwkk
  kepppwwwwwwwwwk
  .kewwwwwwwwwwww
  ..keewwwwwwwwww
  ...kkeeeeewwwww
  .....kkkkkkkkkk`);

const BODY = symmetric(`
  .krrrywwww
  .krrrryyww
  krrrrrrryy
  kdrrrrrrrr
  kyyyyyyyyg
  kdrrrrrrrr
  kddddddddd
  .kuuuuuk..
  .kkkkkkk..`);

const FAN = part(`
  ...kkk...
  ..kawak..
  .kawwwak.
  kawewewak
  kwwewewwk
  kewewewek
  kwewwwewk
  .kwewewk.
  ..keeek..
  ..kyryk..
  ...kyk...
  ...ktk...`);

const EYES = {
  open: part("..... ..ww. ..wm."),
  raised: part("...ww ...ww"),
  aside: part("..... ...ww ...ww"),
  smiling: part("..... ..ww. .w..w"),
  wide: part("..... .www. .wkw. .aaa."),
  shut: part("..... ..... w...w .www."),
};

const MOUTHS = {
  smile: part(".k..k. ..kk.."),
  small: part("...... ...kk."),
  open: part("k....k .kddk. ..ss.."),
  wobbly: part("...... ..kk.. .k..k."),
  round: part("...... ..mm.."),
};

/** @type {(eye: Canvas, mouth: Canvas, glancing?: boolean) => Canvas} */
const head = (eye, mouth, glancing = false) => {
  const canvas = new Canvas(HEAD.width, HEAD.height);
  canvas.stamp(HEAD);
  canvas.stamp(eye, 6, 11);
  canvas.stamp(glancing ? eye : eye.mirrored(), glancing ? 18 : 19, 11);
  canvas.stamp(mouth, 12, 17);
  return canvas;
};

export const happyHead = () => head(EYES.open, MOUTHS.open);

/**
 * @typedef {object} Pose
 * @property {Canvas} face
 * @property {number[][]} arms Paths from shoulder to paw.
 * @property {[number, number]} fan
 * @property {[Canvas, number, number]} [sign] What floats beside the head, and where.
 * @property {number} [droop]
 */

const RESTING = [5, 23, 4, 26];

/** @satisfies {Record<string, Pose>} In the order of the sheet. */
const POSES = {
  calm: { face: head(EYES.open, MOUTHS.smile), arms: [RESTING, [25, 24, 31, 26]], fan: [29, 14] },
  thinking: {
    face: head(EYES.raised, MOUTHS.small, true),
    arms: [RESTING, [25, 24, 25, 27]],
    fan: [22, 17],
    sign: [
      sprite({ o: "#e8801c" }, ".oooo. oo..oo ....oo ...oo. ..oo.. ...... ..oo.. ..oo.."),
      33,
      2,
    ],
  },
  pointing: {
    face: head(EYES.aside, MOUTHS.open, true),
    arms: [
      [6, 25, 5, 27],
      [25, 23, 34, 22],
    ],
    fan: [1, 18],
    sign: [
      sprite({ o: "#e8801c" }, "...o... ...oo.. oooooo. ooooooo oooooo. ...oo.. ...o..."),
      33,
      12,
    ],
  },
  cheering: {
    face: head(EYES.smiling, MOUTHS.open),
    arms: [
      [7, 24, 3, 21],
      [25, 24, 31, 22, 34, 18],
    ],
    fan: [30, 6],
    sign: [part("..o.... .oyo... ..o..s."), 32, 0],
  },
  worried: {
    face: head(EYES.wide, MOUTHS.wobbly),
    arms: [
      [6, 25, 8, 21],
      [25, 25, 31, 27],
    ],
    fan: [29, 17],
    sign: [part("..b.. ..b.. .bab. bwaab baaab .bbb."), 32, 5],
  },
  asleep: {
    face: head(EYES.shut, MOUTHS.round),
    arms: [
      [6, 25, 9, 27],
      [25, 26, 30, 28],
    ],
    fan: [28, 18],
    droop: 2,
    sign: [
      sprite(
        { z: "#4f8fe0" },
        "..zzzzz .....z. ....z.. ...z... ..zzzzz ....... zzzz ..z. .z.. zzzz",
      ),
      32,
      1,
    ],
  },
};

/** @param {keyof typeof POSES} mood */
export const panda = (mood) => posed(POSES[mood], false);

/** @type {(pose: Pose, rimmed: boolean) => Canvas} */
const posed = ({ face, arms, fan, sign, droop = 0 }, rimmed) => {
  const figure = new Canvas(40, 32);
  figure.stamp(BODY, 6, 22);
  figure.stamp(face, 1, 1 + droop);
  figure.stamp(FAN, ...fan);
  figure.outlined(INK, (layer) => {
    for (const arm of arms)
      layer.stroke(
        arm.map((n) => n + 0.5),
        0.9,
        0.9,
        FUR,
      );
  });
  if (rimmed) {
    const { at } = figure;
    figure.fill((x, y) => {
      const around = [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)];
      return at(x, y) === INK && around.includes("") && around.includes(FUR) ? RIM : "";
    });
  }
  if (sign) figure.stamp(...sign);
  return figure;
};

export function guide() {
  const poses = Object.values(POSES);
  const sheet = new Canvas(40 * poses.length, 32);
  for (const [i, pose] of poses.entries()) sheet.stamp(posed(pose, true), 40 * i);
  return sheet;
}
