// Keys and buttons for the benchmarks to press.

/** @import { Page } from "@playwright/test" */

/**
 * @param {Page} page
 * @returns {Promise<string[]>} four keys that take the blank round a square, and never stall
 */
export async function circuit(page) {
  const board = await page.evaluate(() => document.querySelector("huarong-puzzle")?.state?.board);
  const rows = (board ?? "").split("/");
  const across = rows.some((row) => row.startsWith("0 ")) ? ["Left", "Right"] : ["Right", "Left"];
  const down = rows[0].split(" ").includes("0") ? ["Up", "Down"] : ["Down", "Up"];
  return [across[0], down[0], across[1], down[1]].map((way) => `Arrow${way}`);
}

/**
 * Presses keys from inside the page, far faster than real input could, with a frame after every 20.
 * @param {Page} page
 * @param {string[]} codes
 * @param {number} rounds
 * @returns {Promise<number>} the milliseconds that handling them took
 */
export function hammer(page, codes, rounds) {
  return page.getByRole("grid").evaluate(
    async (board, { codes, rounds }) => {
      let ms = 0;
      for (let count = 0; count < rounds * codes.length; count += 1) {
        const started = performance.now();
        board.dispatchEvent(new KeyboardEvent("keydown", { code: codes[count % codes.length] }));
        ms += performance.now() - started;
        if (count % 20 === 19) await new Promise(requestAnimationFrame);
      }
      return ms;
    },
    { codes, rounds },
  );
}

/**
 * @param {Page} page
 * @param {string} name
 * @returns {Promise<number>} the milliseconds from pressing a tab to the end of its layout
 */
export function tabMs(page, name) {
  return page
    .getByRole("button", { name, exact: true })
    .evaluate((/** @type {HTMLElement} */ tab) => {
      const started = performance.now();
      tab.click();
      tab.getBoundingClientRect();
      return performance.now() - started;
    });
}

/** @typedef {{ button: string } | { text: string }} Action */

/** @type {(button: string) => Action} */
export const pressing = (button) => ({ button });
/** @type {(text: string) => Action} */
export const pasting = (text) => ({ text });

/**
 * @param {Page} page
 * @param {Action} action
 * @param {string} selector
 * @returns {Promise<number>} the milliseconds from the action to the first frame that has such an element
 */
export function untilShown(page, action, selector) {
  return page.locator("#board").evaluate(
    async (board, { action, selector }) => {
      const root = /** @type {ShadowRoot} */ (board.getRootNode());
      const clipboardData = new DataTransfer();
      if ("text" in action) clipboardData.setData("text", action.text);
      const started = performance.now();
      if ("button" in action)
        /** @type {HTMLElement} */ (root.querySelector(action.button)).click();
      else
        board.dispatchEvent(
          new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true }),
        );
      do {
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        if (performance.now() - started > 200_000) throw new Error(`${selector} never showed.`);
      } while (!(root.querySelector(selector) ?? root.host.querySelector(selector)));
      return performance.now() - started;
    },
    { action, selector },
  );
}

/** @type {(page: Page, ...names: string[]) => Promise<void>} */
export async function press(page, ...names) {
  for (const name of names) await page.getByRole("button", { name, exact: true }).first().click();
}
