import { readFileSync } from "node:fs";
import { expect, NEARLY, PHONE, test } from "./support/game.js";
import { release } from "./support/sites.js";

const SCRIPT =
  '<meta name="viewport" content="width=device-width"><script type="module" src="/site/huarong.js"></script>';
const embed = (post, more = 'size="3x3"') =>
  `<huarong-puzzle layout="compact" data-post="/site/${post}/post.html" ${more}></huarong-puzzle>`;

test.use(PHONE);

test("a game and its picture belong to their post, in a list of posts too", async ({
  game,
  page,
  sites,
}) => {
  const older = embed("older", 'size="3x3" image="cat.png"');
  const site = await sites.start({
    ...release(),
    "list.html": SCRIPT + older,
    "older/post.html": SCRIPT + older,
    "older/cat.png": readFileSync("dist/late/icon-192.png"),
    "later-list.html": SCRIPT + embed("newer") + older,
  });
  const movesAt = async (name) => {
    await page.goto(site.url + name);
    await game.ready();
    return (await game.state()).moves;
  };
  await movesAt("list.html");
  await expect(game.element.locator("#whole-picture")).toHaveJSProperty("naturalWidth", 192);
  await game.board.focus();
  await game.start();
  expect([await movesAt("older/post.html"), await movesAt("later-list.html")]).toEqual([1, 0]);
});

test("a board that the host chose has Retry in place of New, until it is solved", async ({
  game,
}) => {
  await game.host(SCRIPT + embed("one", `board="${NEARLY}"`));
  await game.board.focus();
  await game.press("D");
  await expect(game.button("New")).toBeHidden();
  await game.button("Retry").tap();
  // Retry is the app's, which a compact embed fetches only once it is touched.
  await game.arrived();
  expect(await game.state()).toMatchObject({ board: NEARLY, moves: 0 });
  await game.press("UL");
  await expect(game.button("Next")).toBeVisible();
});

test("a button's label can be read on the host's accent", async ({ game, page }) => {
  await game.host(embed("one"));
  await game.board.focus();
  await game.win();
  for (const [accent, lightness] of [
    ["#ffe066", 0],
    ["#2450b0", 100],
  ]) {
    await page.addStyleTag({ content: `huarong-puzzle { --huarong-accent: ${accent} }` });
    await expect(game.button("Next")).toHaveCSS("color", `lch(${lightness} 0 0)`);
  }
});
