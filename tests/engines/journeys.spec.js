import { readFileSync } from "node:fs";
import { backupOf, storedResults } from "../../benches/browser/samples.js";
import { isAvailable } from "../../scripts/browsers.js";
import { ARROWS, expect, NEARLY, test } from "../browser/support/game.js";
import { solve } from "../browser/support/model.js";
import { release } from "../browser/support/sites.js";
import { DRIVERS } from "./drivers.js";

const BOARD = `#${new URLSearchParams({ board: NEARLY, lang: "en" })}`;
/** For writing or reading 20,000 results. */
const BULK = { timeout: 90_000 };

for (const [engine, launch] of Object.entries(DRIVERS)) {
  test.describe(engine, () => {
    test.describe.configure({ mode: "default" });
    test.skip(!isAvailable(engine) && !process.env.CI, `${engine} is not installed`);
    let tab;

    test.beforeAll(async () => {
      tab = await launch();
    });
    test.afterAll(() => tab?.close());

    const poll = (run, argument, options) =>
      expect.poll(() => tab.evaluate(run, argument), options);
    const state = () => poll(() => document.querySelector("huarong-puzzle")?.state);
    const text = (selector, options) =>
      poll(
        (it) =>
          document.querySelector("huarong-puzzle")?.shadowRoot?.querySelector(it)?.textContent,
        selector,
        options,
      );

    async function click(selector) {
      const middle = (it) => {
        const found = document.querySelector("huarong-puzzle").shadowRoot.querySelector(it);
        found.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = found.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      };
      await text(selector).toEqual(expect.any(String));
      await poll(() => document.fonts.status).toBe("loaded");
      await tab.click(await tab.evaluate(middle, selector));
    }

    const clickCell = (row, column) => click(`#cells > :nth-child(${row}) > :nth-child(${column})`);

    async function winWithAHint() {
      await state().toMatchObject({ board: NEARLY });
      await click("#hint");
      await text("#guide-words").toBe("Slide 5 up.");
      await clickCell(3, 2);
      await tab.press(ARROWS.L);
      await state().toMatchObject({ status: "solved", moves: 2 });
    }

    test("a game is drawn, played, resumed after a reload, and ranked", async ({ sites }) => {
      await tab.goto((await sites.start(release())).url + BOARD);
      await state().toMatchObject({ board: NEARLY, status: "ready" });
      await poll(() => {
        const canvas = document.querySelector("huarong-puzzle").shadowRoot.querySelector("canvas");
        const pixel = canvas
          .getContext("2d")
          .getImageData(canvas.width / 10, canvas.height / 5, 1, 1);
        return pixel.data.join();
      }).toBe("76,191,148,255");
      await clickCell(3, 2);
      await state().toMatchObject({ moves: 1 });

      await tab.reload();
      await state().toMatchObject({ moves: 1, status: "paused" });
      await click("#cover");
      await tab.press(ARROWS.L);
      await state().toMatchObject({ moves: 2, status: "solved" });
      await tab.reload();
      await text("#ranks td:nth-child(4) span").toBe("2");
    });

    test("a photo that came in a link is shown", async ({ sites }) => {
      const link = readFileSync("tests/data/v2/feature-links.txt", "utf8").split("\n")[4];
      await tab.goto((await sites.start(release())).url + new URL(link).hash);
      await poll(() => {
        const { shadowRoot } = document.querySelector("huarong-puzzle");
        return shadowRoot?.querySelector("#whole-picture")?.naturalWidth ?? 0;
      }).toBeGreaterThan(0);
    });

    test("a backup too large for localStorage is imported, and read back", async ({ sites }) => {
      await tab.goto(`${(await sites.start(release())).url}#lang=en`);
      await state().toMatchObject({ status: "ready" });
      await click("[value=settings-dialog]");
      await text("#backup-title").toBe("Backup");
      await click("#settings-dialog [value=backup-dialog]");
      await tab.evaluate(
        (json) => {
          const { shadowRoot } = document.querySelector("huarong-puzzle");
          const [input, chosen] = [shadowRoot.querySelector("#backup-file"), new DataTransfer()];
          // With a byte order mark, as Notepad saves it.
          chosen.items.add(new File([`\ufeff${json}`], "backup.json"));
          input.files = chosen.files;
          input.dispatchEvent(new Event("change", { bubbles: true }));
        },
        backupOf(storedResults(20_000)),
      );
      await text("#tally", BULK).toBe("20000 added.");
      await poll(() => localStorage.length, undefined, BULK).toBeLessThan(20_000);

      await tab.reload();
      await text("#ranks td:nth-child(4) span", BULK).toBe("102");
      await click("[name=place][value=ranking]");
      await click("[name=tab][value=stats]");
      await text("#attempts td", BULK).toBe("20000");
    });

    test("a SlidySim link opens in Review with its times", async ({ sites }) => {
      await tab.goto(`${(await sites.start(release())).url}#lang=en`);
      await state().toMatchObject({ status: "ready" });
      await click("#mode-button");
      await text("#format-hint").toBe("One board, against the clock.");
      await click("#more-modes summary");
      await click("#mode-dialog [value=paste-dialog]");
      await tab.evaluate(
        (link) => {
          document.querySelector("huarong-puzzle").shadowRoot.querySelector("#pasted").value = link;
        },
        /^long (.*)/m.exec(readFileSync("tests/data/slidysim-links.txt", "utf8"))[1],
      );
      await click("#paste-dialog [name=confirm]");
      await text("#totals").toBe("Time 0.900, speed 4.444/s. 4 moves, 3 slides.");
    });

    test("a photo becomes pixel art, and a win completes it", async ({ sites }) => {
      await tab.goto((await sites.start(release())).url + BOARD);
      await state().toMatchObject({ status: "ready" });
      await click("#teaser [value=photo-dialog]");
      await text("#photo-title").toBe("Your photo");
      await tab.evaluate(() => {
        const canvas = Object.assign(document.createElement("canvas"), { width: 60, height: 60 });
        Object.assign(canvas.getContext("2d"), { fillStyle: "#2040c0" }).fillRect(0, 0, 60, 60);
        canvas.toBlob((blob) => {
          const { shadowRoot } = document.querySelector("huarong-puzzle");
          const [input, chosen] = [shadowRoot.querySelector("#photo-file"), new DataTransfer()];
          chosen.items.add(new File([blob], "photo.png"));
          input.files = chosen.files;
          input.dispatchEvent(new Event("change", { bubbles: true }));
        });
      });
      await text("#use-photo:not([hidden])").toBe("Use this photo");
      await click("#use-photo");
      await text("#peek:not([hidden])").toBe("");
      for (const letter of "UL") await tab.press(ARROWS[letter]);
      await poll(() => {
        const canvas = document.querySelector("huarong-puzzle").shadowRoot.querySelector("canvas");
        const at = canvas.width * 0.8;
        return canvas.getContext("2d").getImageData(at, at, 1, 1).data.join();
      }).toBe("32,64,192,255");
    });

    test("a challenge link is raced", async ({ sites }) => {
      const [own, friends] = [await sites.start(release()), await sites.start(release())];
      await tab.goto(own.url + BOARD);
      await state().toMatchObject({ status: "ready" });
      await tab.evaluate(() => {
        addEventListener("huarong-solve", ({ detail }) => Object.assign(window, detail));
      });
      for (const letter of "LRUL") await tab.press(ARROWS[letter]);
      await state().toMatchObject({ status: "solved" });
      const link = await tab.evaluate(() => window.link);

      await tab.goto(link.replace(own.url, `${friends.url}?lang=en`));
      await text("#rival-figures").toMatch(/, 4 moves$/);
      for (const letter of "UL") await tab.press(ARROWS[letter]);
      await text("#headline").toMatch(/^(You beat|You lost to) /);
    });

    test("the board fills its stage, and a chosen setting stands out", async ({ sites }) => {
      await tab.goto((await sites.start(release())).url + BOARD);
      await state().toMatchObject({ status: "ready" });
      const style = (selector, property) =>
        poll(
          ([it, name]) =>
            getComputedStyle(document.querySelector("huarong-puzzle").shadowRoot.querySelector(it))[
              name
            ],
          [selector, property],
        );
      await style("#board", "width").toMatch(/^[4-9]\d\d(\.\d+)?px$/);
      await click("[value=settings-dialog]");
      await text("#settings-dialog[open] h2").toBe("Settings");
      await click("[name=theme][value=dark]");
      await style("[name=theme][value=dark]", "backgroundColor").toBe("rgb(255, 242, 214)");
    });

    test("a contest is held, entered and ranked", async ({ sites }) => {
      const [own, pupils] = [await sites.start(release()), await sites.start(release())];
      const type = async (word) => {
        for (const letter of word) await tab.press(letter);
      };
      await tab.goto(`${own.url}?lang=en`);
      await state().toMatchObject({ status: "ready" });
      await click("[name=place][value=ranking]");
      await text("#tabs:not([hidden]) [value=contests]").toBe("Contests");
      await click("#tabs [value=contests]");
      await click("#contests > button");
      await type("cup");
      await click("[name=contest-boards][value='1']");
      await click("#contest-dialog [name=confirm]");
      await poll(() => document.querySelector("huarong-puzzle > img")?.width).toBeGreaterThan(500);

      const link = await tab.evaluate(() => {
        const game = document.querySelector("huarong-puzzle").shadowRoot.getElementById("game");
        return new URL(game.dataset.offeredUrl).hash;
      });
      await tab.goto(`${pupils.url}?lang=en${link}`);
      await text("#entry-dialog[open] h2").toBe("cup");
      await click("#entry-name");
      await type("ada");
      await click("#entry-dialog [name=confirm]");
      await state().toMatchObject({ status: "playing" });
      const board = await tab.evaluate(() => document.querySelector("huarong-puzzle").state.board);
      for (const letter of solve(board)) await tab.press(ARROWS[letter]);
      await state().toMatchObject({ status: "solved" });
      await tab.reload();
      await text("#headline").toBe("Finished!");
      await click("[name=place][value=ranking]");
      await click("#tabs [value=contests]");
      await click("#contest-rows [name=contest]");
      await text("#standings bdi").toBe("ada");
    });

    test("the element plays on another origin, with a hint", async ({ sites }) => {
      const { url } = await sites.start(release());
      const element = `<huarong-puzzle layout="compact" lang="en" board="${NEARLY}"></huarong-puzzle>`;
      await tab.goto(
        await sites.blog(`${element}<script type="module" src="${url}huarong.js"></script>`),
      );
      await winWithAHint();
    });

    test("a sandboxed frame plays, with a hint", async ({ sites }) => {
      const { url } = await sites.start(release());
      const frame = `<iframe sandbox="allow-scripts" src="${url}${BOARD}&layout=compact" width="500" height="400" style="border:0"></iframe>`;
      await tab.goto(await sites.blog(`<body style="margin:0">${frame}`));
      await tab.enterFrame();
      await winWithAHint();
    });
  });
}
