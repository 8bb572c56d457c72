// Text at the limit of what can be pasted. A refusal may take twice as long as taking the text, and no more.

import { median } from "../median.js";
import { pasting, untilShown } from "./hands.js";
import { inMs, newTab, open, report } from "./harness.js";

const LIMIT = 2 * 1024 * 1024;
const LINK = "https://example.org/#huarong=2AgIBAgMDBwoJAQIDBAAGBwUImrvXRwZ";
const LINE = "[2027-01-04 10:32] Ada: see you after class\n";
const TWO_MOVES = "1 2 3\n4 5 6\n0 7 8\n\n1 2 3\n4 5 6\n7 0 8\n\n";

/** @type {(bytes: number) => string} */
const chat = (bytes) => LINE.repeat(bytes / LINE.length);

/**
 * @param {string} text
 * @returns {Promise<number>} the milliseconds from pasting it on the board to the frame after
 */
async function pasteMs(text) {
  const { page } = await newTab();
  await open(page, "/index.html");
  const ms = await untilShown(page, pasting(text), "#board");
  await page.close();
  return ms;
}

/** @returns {Promise<void>} */
export async function paste() {
  const takenMs = await median(3, () => pasteMs(chat(LIMIT - 100) + LINK));
  report("Taking a link from a chat of 2 MB", inMs(takenMs), "");
  for (const [label, text] of [
    ["Refusing a chat just over that", chat(LIMIT + 100)],
    ["Refusing one just under it, with no link", chat(LIMIT - 100)],
  ]) {
    const ms = await median(3, () => pasteMs(text));
    report(label, inMs(ms), `${inMs(takenMs)} to take one`, ms <= 2 * takenMs);
  }
  const printout = `${TWO_MOVES.repeat(3000)}1 2 3\n4 5 6\n7 8 0`;
  report("Opening a printout of 6,000 boards", inMs(await median(3, () => pasteMs(printout))), "");
}
