import { expect, Game } from "./game.js";
import { solve } from "./model.js";

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Presses a button that copies, and returns what it copied. */
export async function copied(game, button) {
  await game.button(button).click();
  await expect(game.button("Copied!")).toBeVisible();
  return game.page.evaluate(() => navigator.clipboard.readText());
}

export const urlIn = (message) => message.split("\n").at(-1);

/** Makes a contest of 3×3 boards, and leaves its code on show. */
export async function hold(game, title, boardCount = 1) {
  await game.mode.click();
  await game.button("Hold a contest").click();
  await game.page.getByLabel("Title").fill(title);
  await game.page.getByRole("radio", { name: `${boardCount}`, exact: true }).check();
  await game.button("Create").click();
}

/** Someone on a device of their own. */
export async function visitor(browser, url, options) {
  const game = new Game(await browser.newPage({ ...CLIPBOARD, ...options }));
  await game.page.goto(url);
  await game.ready();
  return game;
}

export async function enter(game, name) {
  await game.page.getByRole("textbox", { name: "Your name" }).fill(name);
  await game.button("Start").click();
  await expect.poll(async () => (await game.state()).status).toBe("playing");
}

/** Solves the boards that are left. */
export async function finish(game) {
  for (let state = await game.state(); state.status !== "solved"; state = await game.state()) {
    await game.press(solve(state.board));
  }
}

export async function pasteChat(game, chat) {
  await game.button("Paste the chat").click();
  await game.page.getByRole("textbox", { name: "Paste the chat" }).fill(chat);
  await game.button("Add the results").click();
}
