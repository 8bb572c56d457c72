import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect, Game } from "./game.js";
import { solve } from "./model.js";

export { expect };

const BINARY = "target/debug/huarong-server";
/** Any faster would be world-record pace. */
const MS_A_MOVE = 70;

/** A real huarong-server, on an SQLite file of its own. */
export class Server {
  #folder = mkdtempSync(join(tmpdir(), "huarong-"));
  #database = ["--database", join(this.#folder, "scores.db")];
  #process;
  url = "";
  printed = "";

  /** A second start takes the same port. */
  async start(...options) {
    const port = this.url ? new URL(this.url).port : "0";
    this.#process = spawn(BINARY, [...this.#database, "--port", port, ...options], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.printed = `${await once(this.#process.stdout, "data")}`;
    this.url = /http\S+/.exec(this.printed)[0];
  }

  async stop() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async close() {
    await this.stop();
    rmSync(this.#folder, { recursive: true });
  }

  /** Runs one of the owner's commands. */
  command(...words) {
    return execFileSync(BINARY, [...this.#database, ...words], { encoding: "utf8" });
  }

  async names(table) {
    const { rows } = await (await fetch(`${this.url}api/v1/tables/${table}`)).json();
    return rows.map((row) => row.name);
  }
}

class Visitor extends Game {
  constructor(page) {
    super(page);
    this.place = this.element.locator("#card-place-words");
    this.warning = this.element.locator("#uncounted");
  }

  async visit(url) {
    await this.page.goto(url);
    await this.opened();
    await this.arrived();
  }

  /** Solves the board at a person's pace, which `unevenness` makes their own. */
  async play(unevenness = 0) {
    await this.board.focus();
    for (const [index, move] of [...solve((await this.state()).board)].entries()) {
      await this.page.waitForTimeout(MS_A_MOVE + (index < 8 ? unevenness : 0));
      await this.press(move);
    }
    expect((await this.state()).status).toBe("solved");
  }

  async join(name) {
    await this.button("Join the leaderboard").first().click();
    await this.element.locator("#member-name").fill(name);
    await this.button("Join").click();
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.close();
  },
  /** Makes someone with a browser of their own. */
  visitor: async ({ browser }, use) => {
    const [contexts, thrown] = [[], []];
    await use(async (options = {}) => {
      const context = await browser.newContext({
        viewport: { width: 390, height: 664 },
        ...options,
      });
      contexts.push(context);
      context.on("weberror", (error) => thrown.push(error.error()));
      return new Visitor(await context.newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(thrown).toEqual([]);
  },
});
