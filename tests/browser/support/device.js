import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../../scripts/browsers.js";
import { test as base, Game } from "./game.js";

/** A browser whose profile is on disk, and so can be killed and started again. */
class Device {
  #folder = mkdtempSync(join(tmpdir(), "huarong-"));
  #context;
  #processes = [];

  constructor(baseURL) {
    this.baseURL = baseURL;
  }

  /** Opens a blank tab, in a browser that is started if need be. */
  async tab() {
    this.#context ??= await chromium.launchPersistentContext(this.#folder, {
      ...launchOptions,
      baseURL: this.baseURL,
      serviceWorkers: "block",
      locale: "en-US",
      viewport: { width: 1280, height: 800 },
    });
    return new Game(await this.#context.newPage());
  }

  async open(parameters) {
    const game = await this.tab();
    await game.open(parameters);
    await this.listProcesses();
    return game;
  }

  /** Done beforehand, so that a kill takes no time. */
  async listProcesses() {
    const session = await this.#context.browser().newBrowserCDPSession();
    this.#processes = (await session.send("SystemInfo.getProcessInfo")).processInfo;
  }

  /** Ends all of the browser's processes at once, as a phone does. Nothing more reaches the disk. */
  async kill() {
    const closing = this.#context.waitForEvent("close");
    for (const { id } of this.#processes) {
      try {
        process.kill(id, "SIGKILL");
      } catch {
        // It has ended since it was listed.
      }
    }
    await closing;
    this.#context = undefined;
  }

  async quit() {
    await this.#context?.close();
    this.#context = undefined;
  }

  async discard() {
    await this.quit();
    rmSync(this.#folder, { recursive: true, maxRetries: 5 });
  }
}

export const test = base.extend({
  device: async ({ baseURL }, use) => {
    const device = new Device(baseURL);
    await use(device);
    await device.discard();
  },
});
