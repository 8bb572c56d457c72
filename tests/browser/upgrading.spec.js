// The present build, on data that the first release has really written and beside a tab that runs it.

import { importFile, openBackups, saved } from "./support/backups.js";
import { expect, Game, NEARLY, test } from "./support/game.js";
import { release } from "./support/sites.js";

const FIRST = release("tests/releases/1");

/** Under two names: three wins, a DNF, a setting, and a game under way that stays open. */
async function playFirstRelease(game, site) {
  // On a smaller board two deals may be the same, and then one is a later attempt.
  await game.page.goto(`${site.url}#size=4x2`);
  await game.choose("Dark");
  for (const [name, wins] of [
    ["Mum", 1],
    ["小明", 2],
  ]) {
    await game.rename(name);
    for (let won = 0; won < wins; won += 1) {
      await game.win();
      await game.page.keyboard.press("Space");
    }
  }
  await game.start();
  await game.page.keyboard.press("Space");
  await game.start();
  await game.page.keyboard.press("p");
}

async function openPresent(context, site) {
  site.files = { ...FIRST, ...release() };
  const game = new Game(await context.newPage());
  await game.page.goto(site.url);
  await game.ready();
  return game;
}

async function expectWhole(game, state) {
  expect(await game.state()).toEqual(state);
  await expect(game.part("nickname")).toHaveText("小明");
  await expect(game.page.locator("html")).toHaveCSS("color-scheme", "dark only");
  await expect(game.ranks).toHaveCount(3);
  await expect(game.part("message")).toContainText("Your results have 2 names");
  await game.ranks.getByRole("button", { name: /Mum/ }).click();
  await expect(game.page.getByText(/^Shortest/)).toBeVisible();
}

test("its storage opens whole, with a player for each name", async ({ game, context, sites }) => {
  const site = await sites.start(FIRST);
  await playFirstRelease(game, site);
  const state = await game.state();
  await game.page.close();
  const present = await openPresent(context, site);
  await expectWhole(present, state);

  await present.button("Players").click();
  await present.button("They are all me").click();
  await present.button("Merge").click();
  await expect(present.page.getByRole("button", { name: /^小明 3 results/ })).toBeVisible();
});

test("its backup and its links open on another device", async ({ game, page, sites }) => {
  const site = await sites.start(FIRST);
  await playFirstRelease(game, site);
  const [state, [{ link }]] = [await game.state(), await game.events("solve")];
  await openBackups(game);
  const file = await saved(game, "Save a backup");

  await game.open();
  await openBackups(game);
  await importFile(page, file);
  await expect(page.getByText("4 added.")).toBeVisible();
  await game.reload();
  await expectWhole(game, state);
  await page.goto(`/${new URL(link).hash}`);
  await expect(page.locator("#rival-name")).toHaveText("Mum");
});

test("a tab that still runs it plays on, and neither loses anything", async ({
  game: old,
  context,
  sites,
}) => {
  const site = await sites.start(FIRST);
  await playFirstRelease(old, site);
  const present = await openPresent(context, site);
  await present.button("Close").click();
  await present.part("nickname").click();
  await present.button("Edit 小明").click();
  await present.page.getByRole("textbox").fill("Ming");
  await present.page.keyboard.press("Enter");

  await old.page.keyboard.press("p");
  await old.win();
  await expect(present.ranks.locator("bdi").getByText("Ming")).toHaveCount(3);
  await old.page.keyboard.press("Space");
  await old.start();
  await present.reload();
  expect(await present.state()).toMatchObject({ board: (await old.state()).board, moves: 1 });
  await expect(present.page.locator("#way-back")).toBeHidden();

  await present.page.keyboard.press("p");
  await present.win();
  await old.page.close();
  await present.reload();
  expect((await present.state()).status).toBe("ready");
  await expect(present.ranks).toHaveCount(5);
});

test("it calls a present link newer, and not damaged", async ({ game, page, sites }) => {
  await game.open({ board: NEARLY });
  await game.press("UL");
  const [{ link }] = await game.events("solve");
  await page.goto((await sites.start(FIRST)).url + new URL(link).hash);
  await expect(game.part("message")).toContainText("needs a newer version");
});

test("its script, cached by a blog, runs the present game", async ({ game, page, sites }) => {
  const site = await sites.start(FIRST, { "cache-control": "max-age=600" });
  const script = `<script type="module" src="${site.url}huarong.js"></script>`;
  await page.goto(await sites.blog(script));
  site.files = release();
  await page.goto(
    await sites.blog(`${script}<huarong-puzzle board="${NEARLY}" lang="zh"></huarong-puzzle>`),
  );
  await game.button("提示").click();
  await expect(page.locator("#guide-words")).toHaveText("把 5 向上滑。");
  expect(site.requested).toContain(Object.keys(FIRST).find((name) => name.startsWith("game-")));
});
