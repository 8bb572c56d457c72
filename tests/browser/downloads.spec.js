import { expect, NEARLY, test } from "./support/game.js";
import { release } from "./support/sites.js";

const STALL_MS = 10_000;

/** Leaves the next request for a file unanswered, and resolves once the page has made it. */
const stall = (page, file) => new Promise((asked) => page.route(file, asked, { times: 1 }));

for (const [file, button, isDone] of [
  ["**/late/app-*.wasm", "Settings", (page) => page.getByRole("dialog")],
  ["**/late/words-zh-*", "切换到中文", (page) => page.getByRole("button", { name: "换一局" })],
  ["**/late/solver-*", "Hint", (page) => page.locator("#guide").getByText("Slide 5 up.")],
]) {
  test(`a stall of ${file} shows, times out, and can be tried again`, async ({ game, page }) => {
    await page.setViewportSize({ width: button === "切换到中文" ? 1000 : 390, height: 664 });
    await page.clock.install();
    const asked = stall(page, file);
    await game.begin({ board: NEARLY });
    if (button !== "Settings") await game.arrived();
    await game.button(button).click();
    await asked;
    const sign = button === "Hint" ? "#guide-words" : "#wait p";
    await expect(page.locator(sign)).toBeInViewport();
    await expect(game.announcer).toContainText(await page.locator(sign).textContent());

    await page.clock.fastForward(STALL_MS);
    await expect(game.part("message")).toBeInViewport();
    await expect(page.locator(sign)).toBeHidden();
    expect(await game.events("error")).toMatchObject([{ code: "load-failed" }]);
    await game.button("Try again").click();
    await expect(isDone(page)).toBeVisible();
  });
}

test("a slow script is not given up while the wasm beside it is still coming", async ({
  game,
  page,
}) => {
  await page.clock.install();
  const script = stall(page, "**/late/app-*.js");
  // Each piece of the wasm comes within the limit, and all of them take longer than it.
  await page.addInitScript((pauseMs) => {
    const { fetch } = window;
    window.fetch = async (url, options) => {
      const response = await fetch(url, options);
      if (!/app-.*wasm/.test(url)) return response;
      const bytes = new Uint8Array(await response.arrayBuffer());
      const pieces = [bytes.subarray(0, 100), bytes.subarray(100, 200), bytes.subarray(200)];
      const pull = async (stream) => {
        await new Promise((resolve) => {
          setTimeout(resolve, pauseMs);
          window.piecesLeft = pieces.length;
        });
        stream.enqueue(pieces.shift());
        if (pieces.length === 0) stream.close();
      };
      return new Response(new ReadableStream({ pull }), response);
    };
  }, 0.6 * STALL_MS);
  await game.begin({ board: NEARLY });
  await game.button("Settings").click();
  for (const left of [3, 2, 1]) {
    await page.waitForFunction((count) => window.piecesLeft === count, left);
    await page.clock.fastForward(0.6 * STALL_MS);
  }
  await (await script).continue();
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(await game.events("error")).toEqual([]);
});

test("a first load that stops halfway times out, and can be tried again", async ({
  game,
  page,
  sites,
}) => {
  const site = await sites.start(release());
  const wasm = Object.keys(site.files).find((name) => name.startsWith("opening-"));
  site.unfinished = wasm;
  await page.clock.install();
  await page.goto(site.url, { waitUntil: "commit" });
  await expect
    .poll(async () => {
      await page.clock.fastForward(STALL_MS);
      return game.button("Try again").isVisible();
    })
    .toBe(true);
  site.unfinished = undefined;
  await game.button("Try again").click();
  await game.ready();
});

test("a hint that arrives after another game was dealt helps neither", async ({ game, page }) => {
  const asked = stall(page, "**/late/app-*.wasm");
  await game.begin({ size: "3x2" });
  await game.button("Hint").click();
  await game.button("New").click();
  await (await asked).continue();
  await game.arrived();
  await game.win();
  expect(await game.events("solve")).toMatchObject([{ assisted: false }]);
});

test("after a failure, the next try waits for the player", async ({ game, page }) => {
  const words = stall(page, "**/late/words-en-*");
  let [isDown, tries] = [true, 0];
  await page.route("**/late/app-*.wasm", (route) => {
    tries += 1;
    return isDown ? route.abort() : route.continue();
  });
  await game.begin({ board: NEARLY });
  await game.button("Hint").click();
  await expect(game.part("message")).toContainText("could not load");

  // A try that began now, with the network still down, would spoil the player's own.
  const triesBefore = tries;
  await (await words).continue();
  await expect(game.part("nickname")).not.toBeEmpty();
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
  expect(tries).toBe(triesBefore);

  isDown = false;
  await game.button("Try again").click();
  await expect(page.locator("#guide-words")).toHaveText("Slide 5 up.");
});

// WebKit makes no click of a press whose text has been replaced under it.
test("the whole language arrives without replacing a button's text", async ({ game, page }) => {
  const words = stall(page, "**/late/words-en-*");
  stall(page, "**/late/app-*.wasm");
  await game.begin({ board: NEARLY });
  const label = await game.button("Hint").evaluateHandle((button) => {
    return document.createTreeWalker(button, NodeFilter.SHOW_TEXT).nextNode();
  });
  await (await words).continue();
  await expect(game.part("nickname")).not.toBeEmpty();
  expect(await label.evaluate((node) => [node.data, node.isConnected])).toEqual(["Hint", true]);
});

const FAULTS = {
  "the host's own page": () => "<!doctype html><title>Not found</title>",
  "half of the file": (content) => content.subarray(0, content.length / 2),
};
for (const [fault, spoil] of Object.entries(FAULTS)) {
  for (const file of [/^opening-/, /words-en-/, /app-.*js$/, /app-.*wasm$/, /solver-/]) {
    test(`${fault} in place of ${file} is refused, and is not kept by a cache`, async ({
      game,
      page,
      sites,
    }) => {
      const site = await sites.start(release(), { "cache-control": "max-age=600" });
      const name = Object.keys(site.files).find((name) => file.test(name));
      const content = site.files[name];
      site.files[name] = spoil(content);
      await page.goto(`${site.url}?board=${NEARLY}`);
      const hasBoard = !name.startsWith("opening");
      if (hasBoard) await game.button("Hint").click();
      await expect(game.part("message")).toContainText("could not load");
      if (hasBoard) await expect(game.button("New")).toBeVisible();

      site.files[name] = content;
      await game.button("Try again").click();
      if (!hasBoard) await game.button("Hint").click();
      await expect(page.locator("#guide-words")).toHaveText("Slide 5 up.");
    });
  }
}

for (const [locale, lang, expected] of [
  ["zh-TW", undefined, "zh-Hans"],
  ["zh-CN", "fr", "en"],
  ["de-DE", "ZH_sg", "zh-Hans"],
  ["de-DE", "zha", "en"],
]) {
  test.describe(`a ${locale} browser with lang=${lang}`, () => {
    test.use({ locale });

    test("loads one language, and the one that it switched to next time", async ({
      game,
      page,
    }) => {
      let loaded = new Set();
      page.on("request", (request) => loaded.add(/words-([\w-]+)-\w{10}/.exec(request.url())?.[1]));
      await game.open(lang && { lang });
      expect([...loaded].filter(Boolean)).toEqual([expected]);

      await page.locator("#switch-language").click();
      await expect(page.locator("html")).not.toHaveAttribute("lang", expected);
      loaded = new Set();
      await game.reload();
      expect([...loaded].filter(Boolean)).toEqual([expected === "en" ? "zh-Hans" : "en"]);
    });
  });
}
