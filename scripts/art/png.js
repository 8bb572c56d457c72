// Writes indexed-colour PNGs, which pngjs cannot.

import { constants, deflateSync, gzipSync } from "node:zlib";

/** @import { Canvas } from "./canvas.js" */

/** @type {(type: string, data: Buffer) => Buffer} */
const chunk = (type, data) => {
  const body = Buffer.concat([Buffer.from(type), data]);
  const length = Buffer.alloc(4);
  length.writeUInt32BE(data.length);
  // Early Node 20 has no `crc32`, but a gzip trailer holds the same checksum, little-endian.
  return Buffer.concat([length, body, gzipSync(body).subarray(-8, -4).reverse()]);
};

/** @type {(canvas: Canvas, indices: number[], depth: number) => Buffer[]} */
const scanlines = ({ width, height }, indices, depth) => {
  const stride = 1 + Math.ceil((width * depth) / 8);
  const plain = Buffer.alloc(stride * height);
  indices.forEach((index, i) => {
    const bit = (i % width) * depth;
    plain[Math.floor(i / width) * stride + 1 + (bit >> 3)] |= index << (8 - depth - (bit % 8));
  });
  const UP = 2;
  const filtered = plain.map((byte, i) => (i % stride ? byte - (plain[i - stride] ?? 0) : UP));
  return [plain, Buffer.from(filtered)];
};

/**
 * Tries each depth, filter and strategy, and keeps the smallest.
 * @param {Canvas} canvas
 */
export function encode(canvas) {
  // Sorting puts clear first, so the transparency chunk needs one byte.
  const palette = [...new Set(canvas.dots)].sort();
  if (palette.length > 256) throw new Error(`${palette.length} colours do not fit a palette`);
  const indices = canvas.dots.map((colour) => palette.indexOf(colour));
  const colours = Buffer.from(palette.map((colour) => colour.slice(1) || "000000").join(""), "hex");
  const files = [];
  for (const depth of [2, 4, 8].filter((bits) => palette.length <= 2 ** bits)) {
    const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, 3, 0, 0, 0]);
    header.writeUInt32BE(canvas.width, 0);
    header.writeUInt32BE(canvas.height, 4);
    for (const rows of scanlines(canvas, indices, depth)) {
      for (const strategy of [constants.Z_DEFAULT_STRATEGY, constants.Z_FILTERED]) {
        files.push(
          Buffer.concat([
            Buffer.from("89504e470d0a1a0a", "hex"),
            chunk("IHDR", header),
            chunk("PLTE", colours),
            ...(palette[0] ? [] : [chunk("tRNS", Buffer.alloc(1))]),
            chunk("IDAT", deflateSync(rows, { level: 9, memLevel: 9, strategy })),
            chunk("IEND", Buffer.alloc(0)),
          ]),
        );
      }
    }
  }
  return files.sort((a, b) => a.length - b.length)[0];
}
