import { test as base, expect } from "@playwright/test";
import { serve } from "../../../cli/server.js";
import { Model, solve } from "./model.js";
import { Sites } from "./sites.js";

export { expect };

export const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
/** The blank is in the middle, and `UL` solves it. */
export const NEARLY = "1 2 3/4 0 6/7 5 8";
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The first game on a page, as a player and a host page meet it. */
export class Game {
  constructor(page, within = page) {
    this.page = page;
    this.element = within.locator("huarong-puzzle").first();
    this.board = this.part("board");
    /** It is there while the board has the keys. */
    this.focusedCell = this.board.locator("[role=gridcell]:focus");
    this.announcer = this.element.locator("#announcer");
    this.mode = this.element.getByRole("button", { name: /^Change the size/ });
    this.ranks = this.part("leaderboard").locator("#ranks tr");
    /** The player's own results, which are listed once there are two. */
    this.ownResults = this.part("leaderboard").locator("#own-rows tr");
  }

  async open(parameters = {}) {
    await this.begin(parameters);
    await this.ready();
  }

  /** As `open`, without waiting for the app. */
  async begin(parameters = {}) {
    await this.historySettled();
    await this.page.goto(`/?${new URLSearchParams(parameters)}`);
    await this.opened();
  }

  /** Loads a link afresh. From the game's own page, only the fragment would change. */
  async openLink(url) {
    await this.historySettled();
    await this.page.goto("about:blank");
    await this.page.goto(url);
    await this.ready();
  }

  /** Opens a page of someone else's that imports the module. */
  async host(body, headers = {}) {
    const html = `<!doctype html><meta charset="utf-8"><title>Host</title>${body}<script type="module" src="/huarong.js"></script>`;
    await this.page.route("/host", (route) =>
      route.fulfill({ contentType: "text/html", body: html, headers }),
    );
    await this.page.goto("/host");
    await this.ready();
  }

  async reload() {
    await this.historySettled();
    await this.page.reload();
    await this.ready();
  }

  /** Closing a dialog steps back through history, which cancels a navigation that starts meanwhile. */
  async historySettled() {
    const isGoingBack = () => {
      const game = document.querySelector("huarong-puzzle")?.shadowRoot?.getElementById("game");
      return history.state?.depth > Number(game?.dataset.depth);
    };
    await expect.poll(() => this.page.evaluate(isGoingBack)).toBe(false);
  }

  /** Waits for a board, and for the app unless the game is compact and so does without it. */
  async ready() {
    await this.opened();
    if (!(await this.element.evaluate((it) => it.matches("[layout=compact i]"))))
      await this.arrived();
  }

  /** Waits for a board, which may be the opening's. */
  async opened() {
    await expect.poll(() => this.state()).toBeDefined();
  }

  /** Waits for the app to take over. */
  async arrived() {
    await expect(this.element.locator("#ranks")).toBeAttached();
  }

  state() {
    return this.element.evaluate((element) => element.state);
  }

  /** The details of this kind of event since the page loaded. */
  events(type) {
    return this.page.evaluate((name) => window.heard[name], type);
  }

  part(name) {
    return this.element.locator(`[part=${name}]`);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  /** A function from a column and a row to the middle of that cell on the page. */
  async centres() {
    const { width, height } = new Model((await this.state()).board);
    const box = await this.board.boundingBox();
    return (column, row) => ({
      x: box.x + ((column + 0.5) * box.width) / width,
      y: box.y + ((row + 0.5) * box.height) / height,
    });
  }

  async press(moves, keys = ARROWS) {
    for (const letter of moves) await this.page.keyboard.press(keys[letter]);
  }

  /** Makes one move, which solves no deal. */
  async start() {
    await this.press(new Model((await this.state()).board).legalMoves[0]);
  }

  async win() {
    await this.press(solve((await this.state()).board));
    expect((await this.state()).status).toBe("solved");
  }

  /** The middle of the cell that holds this tile. */
  async centreOf(tile) {
    const box = await this.element
      .getByRole("gridcell", { name: `${tile}`, exact: true })
      .boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async chooseSize(size) {
    await this.mode.click();
    if (!["3×3", "4×4", "5×5"].includes(size)) await this.unfold();
    await this.button(size).click();
    await this.button("Start").click();
  }

  /** Opens More in the dialog or the tab that is on show. */
  async unfold() {
    const folded = this.element.locator("details.folded:visible").last();
    if (!(await folded.evaluate((it) => it.open))) await folded.locator("summary").click();
  }

  /** Presses a button that is under More. */
  async more(name) {
    await this.unfold();
    await this.button(name).click();
  }

  /** Opens one of the tabs of Scores. */
  async showScores(tab) {
    await this.button("Scores").click();
    await this.button(tab).click();
  }

  async rename(name) {
    await this.part("nickname").click();
    await this.page.getByRole("textbox").fill(name);
    await this.button("Save").click();
    await this.board.focus();
  }

  /** Sends a newcomer's first result, who keeps the made-up name on being asked for one. */
  async sendResult(button = "Share") {
    await this.button(button).click();
    await this.button("Use this name").click();
  }

  async addPlayer(name) {
    await this.part("nickname").click();
    await this.button("Add a player").click();
    // The suggested name is selected, so typing replaces it.
    await this.page.keyboard.insertText(name);
    await this.page.keyboard.press("Enter");
    await expect(this.part("nickname")).toHaveText(name);
  }

  /** Checks these settings by their labels. */
  async choose(...labels) {
    await this.button("Settings").click();
    for (const label of labels) await this.page.getByRole("dialog").getByLabel(label).check();
    await this.button("Done").click();
  }
}

function listen() {
  window.heard = {};
  for (const type of ["ready", "move", "solve", "error"]) {
    window.heard[type] = [];
    addEventListener(`huarong-${type}`, (event) => window.heard[type].push(event.detail));
  }
  // The game catches its own faults, which must still fail a test.
  addEventListener("huarong-error", ({ detail }) => {
    if (detail.code === "crashed" && !window.isFaultPlanted) throw new Error(detail.message);
  });
}

export const test = base.extend({
  origin: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve("dist", 0, "127.0.0.1");
      await use(`http://127.0.0.1:${server.address().port}`);
      server.close();
    },
    { scope: "worker" },
  ],
  /** Starts servers of the test's own, each on a new origin. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  sites: async ({}, use) => {
    const sites = new Sites();
    await use(sites);
    sites.close();
  },
  baseURL: ({ origin }, use) => use(origin),
  game: async ({ context, page }, use) => {
    const thrown = [];
    context.on("weberror", (error) => thrown.push(error.error()));
    await context.addInitScript(listen);
    await use(new Game(page));
    expect(thrown).toEqual([]);
  },
});
