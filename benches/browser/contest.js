// An organiser pastes a chat with as many entries as a contest takes.

import { inMs, newTab, open, report } from "./harness.js";
import { seal } from "./samples.js";

/** @import { Page } from "@playwright/test" */

const ENTRANTS = 500;
const NAME = "Pupil 000";
const WAYS = { U: "Up", D: "Down", L: "Left", R: "Right" };

/**
 * Plays the contest in the page's URL.
 * @param {string} url
 * @returns {Promise<string>} the message with its entry
 */
async function playEntry(url) {
  const { page } = await newTab();
  await page.context().grantPermissions(["clipboard-read"]);
  await open(page, url);
  await page.locator("#entry-name").fill(NAME);
  await page.keyboard.press("Enter");
  const state = () => page.evaluate(() => document.querySelector("huarong-puzzle")?.state);
  await page.waitForFunction(
    () => document.querySelector("huarong-puzzle")?.state?.status === "playing",
  );
  for (let now = await state(); now && now.status !== "solved"; now = await state()) {
    const moves = await page.evaluate(
      async ([script, board]) => {
        const { init, Board, solve } = await import(script);
        await init();
        return (await solve(Board.parse(board))).moves;
      },
      ["/huarong.js", now.board],
    );
    const letters = `${moves}`.replace(/(\D)(\d+)/g, (_, letter, count) => letter.repeat(count));
    for (const letter of letters) await page.keyboard.press(`Arrow${Reflect.get(WAYS, letter)}`);
  }
  await page.locator("#send-entry").click();
  await page.getByText("Copied!").first().waitFor();
  const message = await page.evaluate(() => navigator.clipboard.readText());
  await page.close();
  return message;
}

/**
 * @param {string} message
 * @param {number} number
 * @returns {string} the same, from another sender with another name
 */
function fromPupil(message, number) {
  const [words, link] = message.split("huarong=2");
  const bytes = Buffer.from(link.slice(0, -1), "base64url").subarray(0, -4);
  const nameEnd = bytes.indexOf(NAME) + NAME.length;
  bytes.write(`${number}`.padStart(3, "0"), nameEnd - 3);
  // The sender's tag and length follow the name.
  bytes.set([128 + (number % 128), 128 + Math.floor(number / 128)], nameEnd + 2);
  return `${words}huarong=2${seal([...bytes])}Z`;
}

/**
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<number>} the milliseconds from pressing it to the end of the layout
 */
function pressMs(page, selector) {
  return page.locator(selector).evaluate((/** @type {HTMLElement} */ button) => {
    const started = performance.now();
    button.click();
    button.getBoundingClientRect();
    return performance.now() - started;
  });
}

/**
 * @param {Page} page
 * @returns {Promise<string>} the link of the open poster
 */
async function offeredUrl(page) {
  return `${await page.locator("[data-offered-url]").getAttribute("data-offered-url")}`;
}

/** @returns {Promise<void>} */
export async function contest() {
  const { page, cdp } = await newTab();
  await open(page, "/index.html");
  await page.locator("#mode-button").click();
  await page.locator("#mode-dialog [value=contest-dialog]").click();
  await page.locator("#typed-title").fill("Class 3");
  await page.locator("[name=contest-size][value='4x4']").check();
  await page.locator("[name=contest-boards][value='5']").check();
  await page.keyboard.press("Enter");
  const entry = await playEntry(await offeredUrl(page));
  const chat = Array.from({ length: ENTRANTS }, (_, number) => fromPupil(entry, number)).join("\n");
  await page.locator("#poster-done").click();

  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (const [label, expected] of [
    [`Pasting ${ENTRANTS} entries of five 4x4s`, `${ENTRANTS} new`],
    ["The same again", `${ENTRANTS} already`],
  ]) {
    await pressMs(page, "#paste-entries");
    await page
      .locator("#chat")
      .evaluate((field, value) => Object.assign(field, { value }) && 0, chat);
    const ms = await pressMs(page, "#chat-dialog [name=confirm]");
    const said = `${await page.locator("#message").textContent()}`;
    report(
      label,
      inMs(ms),
      `${(chat.length / 1000).toFixed(0)} KB, CPU slowed 4x`,
      said.includes(expected),
    );
  }
  const ms = await pressMs(page, "#publish");
  report(
    "Their podium and link",
    inMs(ms),
    `a URL of ${(await offeredUrl(page)).length} characters`,
  );
  await page.close();
}
