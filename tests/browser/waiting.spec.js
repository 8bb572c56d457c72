import { expect, Game, NEARLY, PHONE, test } from "./support/game.js";

const compact = (size) => `<huarong-puzzle layout="compact" size="${size}"></huarong-puzzle>`;

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("a tapped link leaves the game waiting, and the screen leads back to it", async ({
    game,
    page,
  }) => {
    await game.open({ size: "5x5" });
    await game.start();
    const { board } = await game.state();
    await page.goto("about:blank");
    await page.goto(`/#board=${NEARLY}`);
    await expect(game.button("Resume 5×5")).toBeInViewport();
    await game.element.locator("#go-back").tap();
    await game.reload();
    expect(await game.state()).toMatchObject({ board, moves: 1 });
  });

  test("a game given up comes back after a move and a reload, from the mode chooser", async ({
    game,
    page,
  }) => {
    await game.open({ size: "4x4" });
    await game.start();
    const { board } = await game.state();
    const place = await game.board.boundingBox();
    await game.button("New").tap();
    await expect(game.button("Bring back 4×4")).toBeInViewport();
    expect(await game.board.boundingBox()).toEqual(place);
    await game.board.focus();
    await game.start();
    await game.reload();
    await game.mode.tap();
    await game.unfold();
    await page.getByRole("button", { name: /^4×4 Shuffle, .*, 1 move, Bring back$/ }).tap();
    expect(await game.state()).toMatchObject({ board, moves: 1, status: "playing" });
  });
});

test("Space resumes a reloaded game, and closing the mode chooser changes nothing", async ({
  game,
  page,
}) => {
  await game.open({ size: "4x4" });
  const dealt = await game.state();
  await game.mode.click();
  await page.getByRole("radio", { name: "Easy" }).check();
  await game.button("Close").click();
  expect(await game.state()).toEqual(dealt);
  await game.mode.click();
  await expect(page.getByRole("radio", { name: "Shuffle" })).toBeChecked();
  await page.keyboard.press("Escape");

  await game.board.focus();
  await game.start();
  await game.reload();
  await page.keyboard.press("Space");
  expect(await game.state()).toMatchObject({ moves: 1, status: "playing" });
});

test("elements and frames of one size each resume their own game, post by post", async ({
  page,
  sites,
  origin,
}) => {
  const frame = (name) =>
    `<iframe ${name} src="${origin}/#size=3x3&layout=compact" height="400"></iframe>`;
  const body = `<script type="module" src="${origin}/huarong.js"></script>
    ${compact("3x3").repeat(2)}${frame("").repeat(2)}${frame('name="twice"').repeat(2)}`;
  const url = await sites.blog(body, {}, { "other.html": `<!doctype html>${body}` });
  await page.setViewportSize({ width: 1000, height: 2000 });
  const games = [
    ...[0, 1].map((index) =>
      Object.assign(new Game(page), { element: page.locator("huarong-puzzle").nth(index) }),
    ),
    ...[0, 1, 2, 3].map((index) => new Game(page, page.frameLocator("iframe").nth(index))),
  ];
  await page.goto(url);
  const boards = [];
  for (const game of games) {
    await game.ready();
    await game.part("board").focus();
    await game.start();
    boards.push((await game.state()).board);
  }
  await page.reload();
  for (const [index, game] of games.entries()) {
    await game.ready();
    expect(await game.state()).toMatchObject({ board: boards[index], moves: 1 });
  }
  await page.goto(`${url}other.html`);
  await games[0].ready();
  expect((await games[0].state()).moves).toBe(0);
});

test("in the compact layout a game given up can be had back, and the board keeps its size", async ({
  game,
}) => {
  await game.host(compact("4x4").replace(">", ' style="width:320px">'));
  await game.page.evaluate(() => document.fonts.ready);
  await game.board.focus();
  await game.start();
  const [{ board }, place] = [await game.state(), await game.board.boundingBox()];
  await game.button("New").click();
  expect(await game.board.boundingBox()).toEqual(place);
  await game.button("Bring back 4×4").click();
  expect((await game.state()).board).toBe(board);
});
