import { expect, Game, NEARLY, test } from "./support/game.js";
import { Model } from "./support/model.js";

test("Board works in a page, beside the element", async ({ game, page }) => {
  await game.open();
  const text = await page.evaluate(async () => {
    const { Board, init } = await import("/huarong.js");
    await init();
    return `${Board.walked(4, 4, 30, 7)}`;
  });
  expect(text).toBe("2 4 0 8/1 6 12 3/5 14 10 11/9 13 7 15");
});

test("listeners may read the state and deal again, and events keep their order", async ({
  game,
  page,
}) => {
  await game.open({ board: NEARLY });
  await game.element.evaluate((element) => {
    window.log = [];
    element.addEventListener("huarong-move", () => window.log.push(element.state.status));
    element.addEventListener("huarong-solve", ({ detail }) => {
      element.newGame();
      window.log.push(detail.solution, element.state.status);
    });
  });
  await game.press("UL");
  expect(await page.evaluate(() => window.log)).toEqual(["playing", "solved", "UL", "ready"]);
  expect(await game.events("ready")).toHaveLength(1);
  await expect(game.part("moves")).toHaveText("0");
});

test("a listener may change the size or remove the element in the middle of a move", async ({
  game,
  page,
}) => {
  await game.host(`<huarong-puzzle board="${NEARLY}"></huarong-puzzle>`);
  const element = await game.element.elementHandle();
  await element.evaluate((puzzle) => {
    const reactions = [() => puzzle.setAttribute("board", "1 2/0 3"), () => puzzle.remove()];
    puzzle.addEventListener("huarong-move", () => reactions.shift()());
    puzzle.focus();
  });
  await game.press("DL");
  expect(await element.evaluate((puzzle) => puzzle.state)).toBeUndefined();
  await element.evaluate((puzzle) => document.body.append(puzzle));
  await expect(game.ranks).toHaveCount(1);
  expect(await page.evaluate(() => window.heard.ready.length)).toBe(2);
});

test("a listener may press a button in the middle of a press", async ({ game }) => {
  await game.open({ board: NEARLY });
  await game.press("D");
  await game.element.evaluate((element) => {
    element.addEventListener("huarong-move", () =>
      element.shadowRoot.getElementById("pause").click(),
    );
  });
  await game.button("Undo").click();
  expect(await game.state()).toMatchObject({ moves: 2, status: "paused" });
});

test("two elements are independent, and moving one keeps its game", async ({ game, page }) => {
  await game.host(
    '<huarong-puzzle size="3"></huarong-puzzle><huarong-puzzle size="5x2" lang="zh-CN" theme="dark"></huarong-puzzle>',
  );
  const other = page.locator("huarong-puzzle").last();
  await expect(other.getByRole("button", { name: "换一局" })).toBeVisible();
  await game.board.focus();
  await game.start();
  expect(await other.evaluate((element) => element.state.moves)).toBe(0);
  await game.element.evaluate((element) => document.body.prepend(element));
  expect(await game.state()).toMatchObject({ moves: 1, status: "playing" });
});

test("the page reads the fragment before the query, and follows a change of it", async ({
  game,
  page,
}) => {
  await page.goto("/?size=3x3&utm_source=chat&lang=zh#size=5x2");
  await game.ready();
  expect(new Model((await game.state()).board)).toMatchObject({ width: 5, height: 2 });
  await expect(page).toHaveTitle("数字华容道");
  for (let opened = 0; opened < 2; opened += 1) {
    await page.evaluate((board) => location.assign(`#board=${board}`), NEARLY);
    await expect.poll(async () => (await game.state()).board).toBe(NEARLY);
    await page.keyboard.press("Space");
  }
});

test("a game that the player chose survives a reload of a URL that asked for another", async ({
  game,
  page,
}) => {
  await game.open({ board: NEARLY, theme: "dark" });
  await game.chooseSize("5×5");
  await game.start();
  const { board } = await game.state();
  await game.reload();
  expect((await game.state()).board).toBe(board);
  expect(new URL(page.url()).search).toBe("?theme=dark");
});

for (const [parameters, code, cause] of [
  [{ board: "1 2 3/4 5 6/8 7 0", lang: "zh" }, "unsolvable", "无解"],
  [{ board: "<img/src=x>" }, "bad-text", '"<img" is not a tile number'],
]) {
  test(`${JSON.stringify(parameters)} is explained, and a normal game offered`, async ({
    game,
  }) => {
    await game.open(parameters);
    await expect(game.part("message")).toContainText(cause);
    await expect(game.part("message")).toBeInViewport();
    const errors = await game.events("error");
    expect(errors).toEqual([{ code, message: expect.stringContaining(cause) }]);
    await expect(game.part("message")).toContainText(errors[0].message);
    await game.start();
    expect((await game.state()).moves).toBe(1);
  });
}

for (const [lang, words] of [
  ["en", "could not load"],
  ["zh", "加载失败"],
]) {
  test(`a failed wasm load is put in words (${lang})`, async ({ game, page }) => {
    await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
    await page.goto(`/?lang=${lang}`);
    await expect(game.part("message")).toContainText(words);
    expect(await game.events("error")).toMatchObject([{ code: "load-failed" }]);
    expect(await game.state()).toBeUndefined();
  });
}

test("the page loads each file once, under any path, and nothing else", async ({
  page,
  origin,
}) => {
  const requested = [];
  await page.route("**/*", async (route) => {
    const url = route.request().url();
    requested.push(
      url
        .replace(origin, "")
        .replace(/-\w{10}\./, ".")
        .split("?")[0],
    );
    await route.fulfill({ response: await route.fetch({ url: url.replace("/deep/path/", "/") }) });
  });
  await page.goto("/deep/path/");
  await new Game(page).ready();
  await page.evaluate(() => document.fonts.ready);
  await page.waitForLoadState("networkidle");
  expect(requested.filter((path) => path.endsWith(".png")).sort()).toEqual(
    ["grove", "guide", "land-light", "night", "river", "sky-light"].map(
      (name) => `/deep/path/late/${name}.png`,
    ),
  );
  expect(requested.filter((path) => !/\.(png|svg)$/.test(path)).sort()).toEqual(
    ["", "font.woff2", "late/app.js", "late/app.wasm", "late/words-en.json", "opening.wasm"].map(
      (name) => `/deep/path/${name}`,
    ),
  );
});
