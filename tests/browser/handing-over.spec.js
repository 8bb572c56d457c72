// The opening plays until the app has come, and the player must not be able to tell when that is.

import { readFileSync } from "node:fs";
import { fingers } from "./support/fingers.js";
import { frames } from "./support/frames.js";
import { ARROWS, expect, Game, NEARLY, PHONE, test } from "./support/game.js";
import { nextRelease, release } from "./support/sites.js";
import { plant } from "./support/storage.js";

const APP = "**/late/app-*.wasm";
const sampleLinks = (file) => readFileSync(`tests/data/v2/${file}`, "utf8").match(/#huarong=\S+/g);

/** Holds the app back. The function that it gives lets it come, and waits until it has downloaded. */
async function holdApp(page) {
  let letGo;
  const released = new Promise((resolve) => {
    letGo = resolve;
  });
  await page.route(APP, (route) => released.then(() => route.continue()));
  return async () => {
    const finished = page.waitForEvent("requestfinished", (it) => /app-.*wasm/.test(it.url()));
    letGo();
    await finished;
    await frames(page, 20);
  };
}

/** The box of each part that can be seen, and what the canvas shows. */
function look(element) {
  const root = element.shadowRoot;
  const parts = [
    ...root.querySelectorAll(
      "h1, nav, #time, #moves, #board, #bubble, #sheet, #teaser, .masthead button, .actions > *",
    ),
  ];
  const boxes = parts
    .filter((part) => part.checkVisibility())
    .map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return [part.id || part.value || part.name || part.localName, { x, y, width, height }];
    });
  const { backgroundColor } = getComputedStyle(root.getElementById("game"));
  return {
    boxes: Object.fromEntries(boxes),
    backgroundColor,
    canvas: root.getElementById("canvas").toDataURL(),
  };
}

for (const [name, options] of Object.entries({
  "a phone": { ...PHONE, deviceScaleFactor: 3 },
  "a small phone, in Chinese and the dark": {
    ...PHONE,
    viewport: { width: 320, height: 568 },
    locale: "zh-CN",
    colorScheme: "dark",
  },
  "a desktop": {},
})) {
  test.describe(`on ${name}`, () => {
    test.use(options);

    for (const address of ["", "?size=12x9", "?daily", sampleLinks("links.txt")[1]]) {
      test(`nothing shifts when the app comes to "${address.slice(0, 12)}"`, async ({
        game,
        page,
      }) => {
        const letCome = await holdApp(page);
        await page.goto(`/${address}`);
        await game.opened();
        await expect(game.part("nickname")).not.toBeEmpty();
        await page.evaluate(() => document.fonts.ready);
        const [before, nickname] = [
          await game.element.evaluate(look),
          await game.part("nickname").textContent(),
        ];
        await letCome();
        await game.arrived();
        const after = await game.element.evaluate(look);
        if (address.startsWith("#") && before.boxes.sheet) {
          // The rival's row is new, and the pictures come with it, below.
          Object.assign(before.boxes, { teaser: after.boxes.teaser });
          before.boxes.sheet.height = after.boxes.sheet.height;
        }
        expect(after).toEqual(before);
        await expect(game.part("nickname")).toHaveText(nickname);
      });
    }
  });
}

const MOVES = "LRUL";
for (let count = 0; count <= MOVES.length; count++) {
  test(`no event is lost or doubled if the app comes after ${count} moves`, async ({
    game,
    page,
  }) => {
    const letCome = await holdApp(page);
    await game.begin({ board: NEARLY });
    await game.press(MOVES.slice(0, count));
    const before = await game.state();
    await letCome();
    await game.arrived();
    const after = await game.state();
    expect(after).toMatchObject({ ...before, elapsedMs: expect.any(Number) });
    expect(after.elapsedMs > before.elapsedMs).toBe(before.status === "playing");
    await expect(game.focusedCell).toBeAttached();

    await game.press(MOVES.slice(count));
    await expect(game.ranks).toHaveCount(1);
    expect((await game.events("move")).map(({ moves }) => moves)).toEqual([1, 2, 3, 4]);
    expect(await game.events("solve")).toMatchObject([
      { solution: MOVES, link: expect.stringContaining("#huarong=") },
    ]);
    expect(await game.events("ready")).toHaveLength(1);
  });
}

test("a key that is held down goes on repeating", async ({ game, page }) => {
  const letCome = await holdApp(page);
  await game.begin({ board: "0 1 2 3/5 6 7 4" });
  await page.keyboard.down(ARROWS.L);
  await letCome();
  await game.arrived();
  await page.keyboard.down(ARROWS.L);
  expect((await game.state()).board).toBe("1 2 0 3/5 6 7 4");
});

test.describe("with a finger", () => {
  test.use(PHONE);

  test("a drag goes on while the app comes", async ({ game, page }) => {
    const letCome = await holdApp(page);
    await game.begin({ board: "0 1 2 3/5 6 7 4" });
    const [finger, centre] = [await fingers(page), await game.centres()];
    await finger.down(centre(0, 0));
    await finger.move(centre(1, 0));
    await letCome();
    await finger.move(centre(2, 0));
    await finger.move(centre(3, 0));
    await finger.up();
    await game.arrived();
    await finger.down(centre(3, 1));
    await finger.up();
    await expect.poll(() => game.events("solve")).toMatchObject([{ solution: "L3U", moves: 4 }]);
  });

  test("a press on a button that the app comes in the middle of acts once", async ({
    game,
    page,
  }) => {
    const letCome = await holdApp(page);
    await game.begin({ board: NEARLY });
    await game.press("LR");
    await game.button("Undo").hover();
    await page.mouse.down();
    await letCome();
    await page.mouse.up();
    await game.arrived();
    expect((await game.state()).board).toBe("1 2 3/4 6 0/7 5 8");
  });

  test("a button that is tapped twice early says that it is loading, and then acts", async ({
    game,
    page,
  }) => {
    const letCome = await holdApp(page);
    await game.begin({ board: NEARLY });
    await game.button("Settings").tap();
    await game.button("Settings").tap();
    await expect(page.locator("#wait p")).toBeInViewport();
    await letCome();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expect(page.locator("#wait p")).toBeHidden();
  });
});

test("a win before any other download has a challenge for its link", async ({ game, page }) => {
  await page.route("**/late/**", () => {});
  await game.begin({ board: NEARLY });
  await game.press("UL");
  const [{ link }] = await game.events("solve");
  await plant(page, {});
  await page.goto(link);
  await expect(page.locator("#rival-figures")).toContainText("2 moves");
});

test("sound that is turned on early comes on, though the player moves", async ({ game, page }) => {
  const letCome = await holdApp(page);
  await game.begin({ board: NEARLY });
  await game.button("Sound").click();
  await game.press("U");
  await letCome();
  await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "true");
});

test("a focused button keeps the focus", async ({ game, page }) => {
  const letCome = await holdApp(page);
  await game.begin({ board: NEARLY });
  await page.keyboard.press("Tab");
  await letCome();
  await game.arrived();
  await expect(game.button("Undo")).toBeFocused();
});

test("newGame and a changed attribute work before the app", async ({ game, page }) => {
  const letCome = await holdApp(page);
  await game.begin({ board: NEARLY });
  await game.element.evaluate((element) => element.newGame());
  expect((await game.state()).board).not.toBe(NEARLY);
  await game.element.evaluate((element) => element.setAttribute("board", "0 2/1 3"));
  await game.press("U");
  await letCome();
  await game.arrived();
  expect(await game.state()).toMatchObject({ board: "1 2/0 3", moves: 1 });
});

test("a rival's ghost catches up", async ({ game, page, browser }) => {
  await game.open({ board: NEARLY });
  await game.press("UL");
  const [{ link }] = await game.events("solve");
  const friend = new Game(await browser.newPage());
  const letCome = await holdApp(friend.page);
  await friend.page.goto(link);
  await friend.opened();
  const home = friend.page.locator("#ghost-home");
  const tilesHome = async () => (await home.getAttribute("d")).split("M").length - 1;
  expect(await tilesHome()).toBe(6);
  await friend.press("L");
  await letCome();
  await expect.poll(tilesHome).toBe(8);
  await Promise.all([friend.page.close(), page.close()]);
});

test("a win and a game outlast reloads while the app cannot be had", async ({ game, page }) => {
  await page.route("**/late/**", (route) => route.abort());
  await game.begin({ size: "2x2" });
  await game.win();
  await game.begin({ size: "2x2" });
  await game.start();
  const { board } = await game.state();
  expect(await game.events("error")).toEqual([]);

  await page.reload();
  await expect(game.part("message")).toContainText("could not load");
  await expect(game.button("New")).toBeHidden();
  await page.unroute("**/late/**");
  await game.button("Try again").click();
  await game.ready();
  expect(await game.state()).toMatchObject({ board, moves: 1, status: "paused" });
  await expect(game.ranks).toHaveCount(1);
});

test("a game goes on in the next release if that takes the app's place", async ({
  game,
  page,
  sites,
}) => {
  const [site, letCome] = [await sites.start(release()), await holdApp(page)];
  await page.goto(`${site.url}?board=${NEARLY}`);
  await game.opened();
  await game.press("U");
  site.files = nextRelease();
  letCome().catch(() => {});
  await game.arrived();
  await game.button("Resume").first().click();
  await game.press("L");
  await expect(game.ranks).toHaveCount(1);
  expect(await game.events("ready")).toHaveLength(1);
});

for (const [address, frame] of [
  ["?level=1-1", ".frame p"],
  [sampleLinks("group-links.txt")[1], ".frame p"],
  ["?board=1,2;0,3", "#canvas"],
]) {
  test(`${address.slice(0, 12)} shows a frame until the app comes`, async ({ game, page }) => {
    const [letCome, requested] = [await holdApp(page), []];
    page.on("request", (request) => requested.push(request.url()));
    await page.goto(`/${address}`, { waitUntil: "commit" });
    await expect(page.locator(frame)).toBeInViewport();
    await expect(page.getByText("Loading…").first()).toBeInViewport();
    expect([await game.state(), await game.events("ready")]).toEqual([undefined, []]);
    await letCome();
    await game.ready();
    expect(await game.events("ready")).toHaveLength(1);
    expect(requested.some((url) => url.includes("opening-"))).toBe(frame === "#canvas");
  });
}

test("a challenge link asks for nothing before the opening has come", async ({ page }) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.route("**/opening-*", () => {});
  await page.goto(`/${sampleLinks("links.txt")[1]}`, { waitUntil: "domcontentloaded" });
  await frames(page, 20);
  expect(requested.filter((url) => /app-|words-|font-/.test(url))).toEqual([]);
});

for (const lang of ["en", "zh"]) {
  test(`a compact embed loads the app only once it is touched (${lang})`, async ({
    game,
    page,
  }) => {
    const requested = [];
    page.on("request", (request) => requested.push(request.url()));
    await game.host(`<huarong-puzzle layout="compact" lang="${lang}"></huarong-puzzle>`);
    await page.waitForLoadState("networkidle");
    expect(requested.filter((url) => /late\/(?!sky|land|guide)/.test(url))).toEqual([]);
    await game.board.click();
    await game.arrived();
  });
}

test("init() does without the app and the opening", async ({ page }) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.goto("/font-licence.txt");
  const board = await page.evaluate(async () => {
    const { Board, init } = await import("/huarong.js");
    await init();
    const made = Board.parse("1,2;0,3");
    return made instanceof Board && made.toString();
  });
  expect(board).toBe("1 2/0 3");
  expect(requested.filter((url) => /app-|opening-/.test(url))).toEqual([]);
});
