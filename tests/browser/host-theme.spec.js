import { readFileSync } from "node:fs";
import { expect, Game, test } from "./support/game.js";

const compact = (more = "") => `<huarong-puzzle layout="compact" ${more}></huarong-puzzle>`;
const DARK_PAGE = "<style>body { background: #111; color: oklch(0.9 0.01 250) }</style>";

function expectTheme(game, theme) {
  return expect(game.element.locator("#game")).toHaveAttribute("data-theme", theme);
}

test.use({ colorScheme: "dark" });

for (const [name, body, theme] of [
  ["a white page", compact(), "light"],
  ["a dark page", DARK_PAGE + compact(), "dark"],
  [
    "a page that follows the system",
    `<meta name="color-scheme" content="light dark">${compact()}`,
    "dark",
  ],
  ["a white page that asks for the system's", compact('theme="system"'), "dark"],
  ["white paper", DARK_PAGE + compact('theme="dark" style="--huarong-paper:white"'), "light"],
  ["dark paper", compact('style="--huarong-paper:#203020"'), "dark"],
  ["clear paper", DARK_PAGE + compact('style="--huarong-paper:transparent"'), "dark"],
]) {
  test(`for a reader whose system is dark, ${name} gets the ${theme} theme`, async ({ game }) => {
    await game.host(body);
    await expectTheme(game, theme);
  });
}

test("the game follows a blog's own switch, and plays on", async ({ game, page }) => {
  await game.host(`<style>.night { color: #eee }</style>${compact()}`);
  await game.board.focus();
  await game.start();
  for (const theme of ["dark", "light"]) {
    await page.evaluate(() => document.body.classList.toggle("night"));
    await expectTheme(game, theme);
  }
  expect(await game.state()).toMatchObject({ moves: 1, status: "playing" });
});

test("a choice in the full game does not darken a compact one", async ({ game }) => {
  await game.open();
  await game.choose("Dark");
  await game.host(compact());
  await expectTheme(game, "light");
  await game.host("<huarong-puzzle></huarong-puzzle>");
  await expectTheme(game, "dark");
});

test("a frame suits a page that it can read, and is otherwise light", async ({
  page,
  sites,
  origin,
}) => {
  const frame = (more = "") => `<iframe src="${origin}/#layout=compact${more}"></iframe>`;
  const framed = new Game(page, page.frameLocator("iframe"));
  await page.goto(await sites.blog(frame()));
  await expectTheme(framed, "light");
  await page.goto(await sites.blog(frame("&theme=system")));
  await expectTheme(framed, "dark");
  await page.goto(await sites.blog(frame("&--huarong-paper=102030&--huarong-tile=url(a)")));
  await expect(framed.element.locator("#game")).toHaveCSS("background-color", "rgb(16, 32, 48)");
  await expectTheme(framed, "dark");
  await expect(framed.element).not.toHaveAttribute("style", /url/);

  await page.route("/post", (route) =>
    route.fulfill({ contentType: "text/html", body: DARK_PAGE + frame() }),
  );
  await page.goto("/post");
  await expectTheme(framed, "dark");
});

test("the Embed dialog's preview follows each choice", async ({ game, page, sites }) => {
  const other = await sites.start({ "a.png": readFileSync("dist/late/icon-192.png") });
  await game.open();
  await game.button("Share").click();
  await game.more("Embed");
  const preview = new Game(page, page.frameLocator("#preview iframe"));
  const choose = (name, option) => page.getByRole("combobox", { name }).selectOption(option);
  await choose("Size", "5×5");
  await choose("Difficulty", "Easy");
  await expect(preview.element.locator("#mode")).toHaveText("5×5 Easy");
  await choose("Theme", "My colours");
  await page.getByLabel("Paper").fill("#f0fff0");
  await expect(preview.element.locator("#game")).toHaveCSS(
    "background-color",
    "rgb(240, 255, 240)",
  );
  await expectTheme(preview, "light");

  await choose("Picture", "From an address");
  await page.getByRole("textbox", { name: "From an address" }).fill(`${other.url}a.png`);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("A frame shows only pictures from");
  await choose("Code for", "Hugo");
  await expect(preview.element.locator("#whole-picture")).toHaveJSProperty("naturalWidth", 192);
  await choose("Game", "Trail level");
  await choose("Trail level", "3-5");
  await expect(preview.element.locator("#exercise-name")).toContainText("3-5");
});
