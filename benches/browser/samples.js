// One player's results in version 1, and seals, written from the description in docs/formats.md.

/** @type {(value: number) => number[]} */
const varint = (value) =>
  value < 128 ? [value] : [(value % 128) + 128, ...varint(Math.floor(value / 128))];

/**
 * @param {number[]} bytes
 * @returns {string}
 */
export function seal(bytes) {
  // The low 32 bits of FNV-1a depend only on the low 32 bits of its constants.
  const hash = bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x1b3), 0x84222325);
  const sum = [0, 8, 16, 24].map((shift) => (hash >>> shift) & 255);
  return Buffer.from([...bytes, ...sum]).toString("base64url");
}

/**
 * @param {number} count
 * @returns {Record<string, string>} that many 4×4 results, each with a replay of 100 steps
 */
export function storedResults(count) {
  const [kind, name] = [
    [4, 4, 0, 0, 0],
    [3, ...Buffer.from("Ada")],
  ];
  const tiles = [16, ...Array.from({ length: 16 }, (_, index) => (index + 1) % 16)];
  // Two tiles go right, one goes to and fro, and the two go back.
  const steps = [100, 0x13, 0, ...Array(49).fill([0x09, 90, 0x08, 90]).flat(), 0x12, 90];
  const entries = Array.from({ length: count }, (_, index) => {
    const id = 2 ** 52 + index;
    const figures = [id, 9000 + ((index * 7919) % 60_000), 102, 1.7e12 + index * 60_000].flatMap(
      varint,
    );
    return [
      [`huarong:1:result:${id}`, seal([...kind, 0, ...figures, ...name])],
      [`huarong:1:replay:${id}`, seal([...varint(id), ...kind, ...tiles, ...steps])],
    ];
  });
  return Object.fromEntries([["huarong:1:setting:nickname", seal(name)], ...entries.flat()]);
}

/** @type {(entries: Record<string, string>) => string} */
export const backupOf = (entries) =>
  JSON.stringify({ format: "huarong-backup", version: 1, entries }, null, 2);
