// What a live race's tests need: a bad network, a crowd, and the steps that people take.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { solve } from "./model.js";
import { test as base, expect } from "./server.js";

export { expect };

export const PROJECTOR = { viewport: { width: 1280, height: 720 } };

/** One person's way to the server. It delays bytes, or loses them without a word as a dead radio does. */
export class Network {
  delayMs = 0;
  #isUp = true;
  #sockets = new Set();
  #server;
  url = "";

  async start(target) {
    this.#server = createServer((near) => {
      const far = connect(new URL(target).port, "127.0.0.1");
      const line = { isDead: false };
      this.#carry(near, far, line);
      this.#carry(far, near, line);
    });
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}/`;
    return this;
  }

  #carry(from, to, line) {
    this.#sockets.add(from.setNoDelay());
    from.on("error", () => {});
    from.on("close", () => setTimeout(() => to.destroy(), this.delayMs));
    from.on("data", (bytes) => {
      line.isDead ||= !this.#isUp;
      if (!line.isDead) setTimeout(() => to.write(bytes), this.delayMs);
    });
  }

  cut() {
    this.#isUp = false;
  }

  mend() {
    this.#isUp = true;
  }

  close() {
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
  }
}

/**
 * Joins people who share one page. They never look at their boards, and `slide` moves each at random.
 * The bytes are those of `Request`.
 */
export async function crowd({ page }, server, code, names) {
  await page.goto(`${server.url}api/v1/health`);
  await page.evaluate(
    ([code, names]) => {
      const varint = (it) => (it < 128 ? [it] : [128 | (it % 128), ...varint(it >> 7)]);
      window.senders = names.map((name) => {
        const socket = new WebSocket(`ws://${location.host}/api/v1/rooms?version=1`);
        const send = (...bytes) => socket.send(new Uint8Array(bytes));
        const letters = new TextEncoder().encode(name);
        socket.onmessage = () => send(2, 0);
        socket.onopen = () => {
          send(1, ...crypto.getRandomValues(new Uint8Array(16)), ...varint(Number(code)));
          send(3, letters.length, ...letters);
        };
        return send;
      });
    },
    [code, names],
  );
  const slide = () => {
    for (const send of window.senders) send(5, 1, 1, Math.floor(Math.random() * 4), 1, 0);
  };
  return { slide: () => page.evaluate(slide) };
}

/** Returns the room's code. `choices` are the labels to pick, beside the defaults. */
export async function holdRace(organiser, title, choices = {}) {
  await organiser.element.locator("#mode-button").click();
  await organiser.element.locator("#mode-dialog [value=contest-dialog]").click();
  await organiser.element.locator("#typed-title").fill(title);
  for (const [name, value] of Object.entries({ deal: "easy", ...choices })) {
    await organiser.element.locator(`[name=contest-${name}][value="${value}"]`).check();
  }
  await organiser.element.locator("#contest-dialog [name=confirm]").click();
  const code = organiser.element.locator("#room-big-code");
  await expect(code).toHaveText(/^\d{3} \d{3}$/);
  return (await code.textContent()).replace(" ", "");
}

export async function joinAs(entrant, name) {
  await entrant.element.locator("#room-name").fill(name);
  await entrant.element.locator("#room-join").click();
  await expect(entrant.element.locator("#room-join")).toBeHidden();
}

export async function scanAndJoin(entrant, url, code, name) {
  await entrant.visit(`${url}#room=${code}`);
  await joinAs(entrant, name);
  return entrant;
}

export async function racing(entrant) {
  await expect(entrant.element.locator("#own-place")).toBeVisible();
  await expect(entrant.element.locator("#room-dialog")).toBeHidden();
  await expect.poll(async () => (await entrant.state()).status).toBe("playing");
}

/** Solves every board, but for the last `spare` moves, which it returns. */
export async function row(entrant, spare = 0) {
  await racing(entrant);
  for (
    let state = await entrant.state();
    state.status === "playing";
    state = await entrant.state()
  ) {
    const moves = solve(state.board);
    await entrant.press(moves.slice(0, moves.length - spare));
    if (spare) return moves.slice(-spare);
  }
}

export const podium = (person) => person.element.locator("#room-podium bdi:visible");

export const test = base.extend({
  /** Makes a `Network` to the test's server. */
  network: async ({ server }, use) => {
    const networks = [];
    await use(async (delayMs = 0) => {
      networks.push(Object.assign(await new Network().start(server.url), { delayMs }));
      return networks.at(-1);
    });
    for (const network of networks) network.close();
  },
});
