import { fingers } from "./support/fingers.js";
import { frames } from "./support/frames.js";
import { expect, Game, NEARLY, PHONE, test } from "./support/game.js";
import { release } from "./support/sites.js";

const SPACE = '<div style="height:3000px"></div>';
const script = (origin) => `<script type="module" src="${origin}/huarong.js"></script>`;
const compact = (more = "") =>
  `<huarong-puzzle layout="compact" board="${NEARLY}" ${more}></huarong-puzzle>`;

/** The two snippets, as a blogger copies them. */
async function snippets(game) {
  await game.open({ board: NEARLY });
  await game.button("Share").click();
  await game.more("Embed");
  await game.page.getByRole("combobox", { name: "Game" }).selectOption("This board");
  const preview = new Game(game.page, game.page.frameLocator("#preview iframe"));
  await expect.poll(async () => (await preview.state())?.board).toBe(NEARLY);
  const frame = await game.page.getByLabel("Code to paste").inputValue();
  await game.page.getByLabel("Code for").selectOption("script");
  return { frame, element: await game.page.getByLabel("Code to paste").inputValue() };
}

async function winWithAHint(game) {
  await game.button("Hint").click();
  await expect(game.element.locator("#guide-words")).toHaveText("Slide 5 up.");
  for (const tile of [5, 8]) {
    const { x, y } = await game.centreOf(tile);
    await game.page.mouse.click(x, y);
  }
  await expect.poll(async () => (await game.state()).status).toBe("solved");
}

const AGGRESSIVE = `<style>* { font: italic bold 40px/3 serif !important; color: red !important;
  letter-spacing: 9px !important; text-transform: uppercase !important; text-indent: 2em;
  white-space: pre; cursor: wait; text-shadow: 2px 2px blue; direction: rtl }
  button, canvas, p { display: none !important }</style>`;

for (const [name, extra, policy] of [
  ["a plain blog", ""],
  ["a blog with aggressive styles", AGGRESSIVE],
  [
    "a blog with a strict policy",
    "",
    (origin) =>
      `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}; font-src ${origin}; frame-src ${origin}; require-trusted-types-for 'script'`,
  ],
]) {
  test(`both snippets play on ${name}`, async ({ game, page, sites, origin }) => {
    const { frame, element } = await snippets(game);
    const headers = policy && { "content-security-policy": policy(origin) };
    await page.goto(await sites.blog(extra + element, headers));
    await winWithAHint(game);
    await page.goto(await sites.blog(extra + frame, headers));
    await winWithAHint(new Game(page, page.frameLocator("iframe")));
  });
}

test("a sandboxed frame plays, with hints", async ({ game, page, sites }) => {
  const { frame } = await snippets(game);
  await page.goto(await sites.blog(frame.replace("<iframe", '<iframe sandbox="allow-scripts"')));
  await winWithAHint(new Game(page, page.frameLocator("iframe")));
});

test("a host's styles change no pixel", async ({ game, page, sites, origin }) => {
  const pictures = [];
  for (const styles of ["", AGGRESSIVE]) {
    await page.goto(await sites.blog(styles + compact() + script(origin)));
    await game.ready();
    await page.evaluate(() => document.fonts.ready);
    pictures.push(await game.element.screenshot());
  }
  expect(pictures[0].equals(pictures[1])).toBe(true);
});

test("where wasm is forbidden, the fallback link is left", async ({
  game,
  page,
  sites,
  origin,
}) => {
  const { element } = await snippets(game);
  await page.goto(await sites.blog(element, { "content-security-policy": `script-src ${origin}` }));
  await expect(game.part("message")).toContainText("could not load");
  await page.getByRole("link", { name: /Play Huarong/ }).click();
  await expect.poll(async () => (await game.state())?.board).toBe(NEARLY);
});

test("a far embed reserves its space and loads nothing until it is near", async ({
  game,
  page,
  sites,
  origin,
}) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.goto(await sites.blog(SPACE + compact() + script(origin)));
  await frames(page, 10);
  expect(requested.filter((url) => /wasm|woff/.test(url))).toEqual([]);
  const height = () => page.evaluate(() => document.documentElement.scrollHeight);
  const reserved = await height();
  await game.element.scrollIntoViewIfNeeded();
  await game.ready();
  expect(await height()).toBe(reserved);
});

for (const width of [240, 320, 480, 600, 640, 1200]) {
  test(`the compact layout fits ${width} px in both languages`, async ({ game }) => {
    async function expectFit() {
      await game.page.evaluate(() => document.fonts.ready);
      const box = await game.element.boundingBox();
      // In one step, as the app may arrive and hide a button between two.
      const boxes = (selector) =>
        game.element
          .locator(selector)
          .evaluateAll((parts) =>
            parts
              .filter((part) => part.checkVisibility({ visibilityProperty: true }))
              .map((part) => part.getBoundingClientRect()),
          );
      for (const { x, y, width, height } of await boxes("[part=board], [part=time], button, a")) {
        expect(x >= box.x && x + width <= box.x + box.width).toBe(true);
        expect(y >= box.y && y + height <= box.y + box.height).toBe(true);
      }
      const middles = (await boxes(".actions > *")).map(({ y, height }) => y + height / 2);
      expect(middles.filter((y) => middles.indexOf(y) === middles.lastIndexOf(y))).toEqual([]);
      expect((await game.board.boundingBox()).width).toBeGreaterThan(190);
    }
    for (const lang of ["en", "zh"]) {
      await game.host(compact(`lang="${lang}" style="width:${width}px"`));
      await expectFit();
      await game.board.focus();
      await game.press("UL");
      await expectFit();
      await game.arrived();
      await expectFit();
    }
  });
}

test("a win in a frame can be shared from there", async ({ game, page, sites }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(await sites.blog((await snippets(game)).frame));
  const framed = new Game(page, page.frameLocator("iframe"));
  await framed.ready();
  await framed.board.focus();
  await framed.win();
  await framed.sendResult("Share");
  await framed.button("Copy link").click();
  await expect(framed.button("Copied!")).toBeVisible();
  await expect(framed.button("Embed")).toBeHidden();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(game.element.locator("#rival-figures")).toContainText("2 moves");
});

test("the host keeps its focus, keys, scroll, address, title and storage", async ({
  game,
  page,
  sites,
  origin,
}) => {
  const url = await sites.blog(`<p>Text</p><input autofocus>${compact()}${SPACE}${script(origin)}`);
  await page.goto(`${url}#size=5x5`);
  await game.ready();
  await page.evaluate(() => localStorage.setItem("theirs", "kept"));
  await expect(page.locator("body > input")).toBeFocused();
  await page.keyboard.type("wasd ");
  await expect(page.locator("body > input")).toHaveValue("wasd ");

  await page.getByText("Text", { exact: true }).click();
  const { x, y } = await game.centreOf(1);
  await page.mouse.click(x, y);
  await game.press("D");
  await frames(page, 10);
  expect([(await game.state()).moves, await page.evaluate(() => scrollY)]).toEqual([1, 0]);

  await page.getByText("Text", { exact: true }).click();
  await game.press("D");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect((await game.state()).moves).toBe(1);
  expect([page.url(), await page.title()]).toEqual([`${url}#size=5x5`, "Blog"]);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => !key.startsWith("huarong:"))).toEqual(["theirs"]);
});

test("a host without CORS leaves an explanation and a link, and no gap", async ({
  game,
  page,
  sites,
  origin,
}) => {
  const { element } = await snippets(game);
  const site = await sites.start(release(), { "access-control-allow-origin": "https://a.test" });
  await page.goto(await sites.blog(element.replaceAll(`${origin}/`, site.url)));
  await expect(game.element).toContainText("may not allow other sites");
  expect((await game.element.boundingBox()).height).toBeLessThan(100);
  await page.getByRole("link", { name: /Play Huarong/ }).click();
  await game.ready();
});

test("attributes apply at once, and home takes only a web address", async ({ game, origin }) => {
  await game.host(compact());
  const set = (name, value) =>
    game.element.evaluate((it, pair) => it.setAttribute(...pair), [name, value]);
  const link = game.element.locator("#full-game");
  await set("home", "https://example.org/play/#old");
  await expect(link).toHaveAttribute("href", /^https:\/\/example\.org\/play\/#huarong=/);
  await set("home", "javascript:alert(1)");
  await expect(link).toHaveAttribute("href", new RegExp(`^${origin}/index.html#huarong=`));
  await set("layout", "full");
  await expect(game.part("leaderboard")).toBeVisible();
});

test("removing an element frees its listeners and its worker", async ({ game, page }) => {
  await game.host(compact());
  const session = await page.context().newCDPSession(page);
  const listeners = async () => {
    const { result } = await session.send("Runtime.evaluate", { expression: "window" });
    const found = await session.send("DOMDebugger.getEventListeners", result);
    return found.listeners.filter(({ type }) => /storage|pagehide|visibility/.test(type));
  };
  await game.button("Hint").click();
  await expect.poll(() => page.workers()).toHaveLength(1);
  expect(await listeners()).toHaveLength(3);
  await game.element.evaluate((element) => element.remove());
  await expect.poll(() => page.workers()).toHaveLength(0);
  expect(await listeners()).toHaveLength(0);
});

test("a game that is scrolled away pauses", async ({ game, page }) => {
  await game.host(compact() + SPACE);
  await game.board.focus();
  await game.press("D");
  await page.mouse.wheel(0, 2000);
  await expect.poll(async () => (await game.state()).status).toBe("paused");
});

test("the example blog's two games play", async ({ game, page }) => {
  await page.goto("/late/example.html");
  await game.board.focus();
  await game.win();
  expect((await game.state()).moves).toBe(7);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await new Game(page, page.frameLocator("iframe")).ready();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a frame has nothing of its own to scroll", async ({ page, sites, origin }) => {
    const frame = `<iframe src="${origin}/#size=4x4&layout=compact" width="100%" height="400" style="border:0"></iframe>`;
    await page.goto(await sites.blog(`<p style="height:0.3px"></p>${frame}`));
    const framed = new Game(page, page.frameLocator("iframe"));
    await framed.ready();
    const overflows = await framed.element.evaluate(({ shadowRoot }) =>
      [document.documentElement, shadowRoot.getElementById("game")].map((box) => [
        box.scrollWidth - box.clientWidth,
        box.scrollHeight - box.clientHeight,
      ]),
    );
    expect(overflows.flat()).toEqual([0, 0, 0, 0]);
  });

  test("a swipe scrolls the page until the board is tapped, and then plays", async ({
    game,
    page,
    sites,
    origin,
  }) => {
    await page.goto(await sites.blog(SPACE + compact() + SPACE + script(origin)));
    const finger = await fingers(page);
    const scrolled = () => page.evaluate(() => scrollY);
    const swipeDown = async () => {
      await page.evaluate(() => scrollTo(0, 2900));
      await game.ready();
      const { x, y } = await game.centreOf(1);
      await finger.down({ x, y });
      for (let step = 1; step <= 8; step += 1) await finger.move({ x, y: y + 12 * step });
      // A finger that has stopped starts no fling.
      await frames(page, 20);
      await finger.up();
      await frames(page, 10);
    };
    await swipeDown();
    expect(await scrolled()).toBeLessThan(2900);
    expect((await game.state()).moves).toBe(0);

    const { x, y } = await game.centreOf(4);
    await page.touchscreen.tap(x, y);
    expect((await game.state()).moves).toBe(1);
    await swipeDown();
    expect([await scrolled(), (await game.state()).moves]).toEqual([2900, 2]);
  });
});

test("a good picture address loses its warning as it is typed, and then reaches the preview", async ({
  game,
  page,
}) => {
  await game.open();
  await game.button("Share").click();
  await game.more("Embed");
  await page.locator("#embed-picture").selectOption("address");
  const warning = page.locator("#embed-warning");
  await expect(warning).toContainText("whole address");
  await page.locator("#embed-address").pressSequentially("/late/icon-192.png");
  await expect(warning).toBeEmpty();
  await expect(page.getByLabel("Code to paste")).toHaveValue(/icon-192\.png/);
  await expect(page.locator("#preview iframe")).toHaveAttribute("src", /icon-192\.png/);
});
