import { readFileSync } from "node:fs";
import { expect, Game, test } from "./support/game.js";
import { BLUE, GREEN, quarters, RED, shown, YELLOW } from "./support/photos.js";
import { release } from "./support/sites.js";

async function openFullGame(page, within = page) {
  const opening = page.waitForEvent("popup");
  await within.getByRole("link", { name: "Full game" }).click();
  const full = new Game(await opening);
  await full.ready();
  return full;
}

for (const [name, attributes] of [
  ["a deal", 'size="3x3"'],
  ["a level", 'level="1-8"'],
  ["a picture without numbers", 'size="3x3" image="pond" numbers="off"'],
]) {
  test(`${name} goes on in the full game, and after a reload`, async ({
    game,
    page,
    sites,
    origin,
  }) => {
    const script = `<script type="module" src="${origin}/huarong.js"></script>`;
    await page.goto(await sites.blog(`${script}<huarong-puzzle layout="compact" ${attributes}>`));
    await game.ready();
    await expect(game.element.locator("#game")).not.toHaveAttribute("data-waiting");
    await game.board.focus();
    await game.start();
    await expect.poll(async () => (await game.state()).elapsedMs).toBeGreaterThan(300);
    const full = await openFullGame(page);
    const left = await game.state();
    expect(left).toMatchObject({ moves: 1, status: "paused" });
    expect(await full.state()).toEqual(left);
    expect(full.page.url()).not.toContain("huarong=");
    await full.reload();
    expect(await full.state()).toEqual(left);
  });
}

test("a picture from the game's own site comes along", async ({ game, page, sites }) => {
  const post = `<script type="module" src="huarong.js"></script><huarong-puzzle layout="compact" image="a b.png">`;
  const picture = readFileSync("dist/late/icon-192.png");
  const site = await sites.start({ ...release(), "post.html": post, "a%20b.png": picture });
  await page.goto(`${site.url}post.html`);
  await game.ready();
  const full = await openFullGame(page);
  await expect(full.element.locator("#whole-picture")).toHaveAttribute(
    "src",
    `${site.url}a%20b.png`,
  );
});

test("a win in a frame without storage is recorded in the full game", async ({
  page,
  sites,
  origin,
}) => {
  const frame = `<iframe sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox" width="360" height="400" src="${origin}/#size=2x2&layout=compact">`;
  await page.goto(await sites.blog(frame));
  const embed = new Game(page, page.frameLocator("iframe"));
  await embed.ready();
  await expect(embed.part("message")).toBeHidden();
  await embed.board.focus();
  await embed.win();
  const full = await openFullGame(page, embed.element);
  expect(await full.state()).toEqual(await embed.state());
  await expect(full.ranks).toHaveCount(1);
});

test("on one origin the post and the full game hold one game", async ({ game, page, sites }) => {
  const post = `<script type="module" src="huarong.js"></script><huarong-puzzle layout="compact" size="3x3">`;
  await page.goto(`${(await sites.start({ ...release(), "post.html": post })).url}post.html`);
  await game.ready();
  const full = await openFullGame(page);
  await full.start();
  await full.button("Pause").click();
  await expect.poll(async () => (await game.state()).moves).toBe(1);
  for (const tab of [game, full]) await tab.reload();
  expect(await game.state()).toEqual(await full.state());

  await full.page.keyboard.press("Space");
  await full.win();
  await expect.poll(() => game.state()).toEqual(await full.state());
  await expect(full.ranks).toHaveCount(1);
});

test("a blog's own picture comes along with a game that has no numbers", async ({
  game,
  page,
  sites,
  origin,
}) => {
  const post = `<script type="module" src="${origin}/huarong.js"></script><huarong-puzzle layout="compact" size="3x3" image="cat.png" numbers="off">`;
  const { buffer } = await quarters(page, [RED, GREEN, BLUE, YELLOW]);
  await page.goto(await sites.blog(post, {}, { "cat.png": buffer }));
  await expect(game.element.locator("#whole-picture")).toHaveAttribute("src", /cat\.png/);
  await expect(game.element.locator("#game")).not.toHaveAttribute("data-waiting");
  await game.board.focus();
  await game.start();
  const full = await openFullGame(page);
  await full.reload();
  await expect(full.button("See the whole picture")).toBeVisible();
  await full.page.keyboard.press("Space");
  await full.win();
  await expect.poll(() => shown(full)).toEqual([RED, GREEN, BLUE, YELLOW]);
});
