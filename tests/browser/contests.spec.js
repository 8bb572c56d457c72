import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import {
  CLIPBOARD,
  copied,
  enter,
  finish,
  hold,
  pasteChat,
  urlIn,
  visitor,
} from "./support/contests.js";
import { expect, NEARLY, PHONE, test } from "./support/game.js";
import { RELEASE } from "./support/tags.js";

test.use(CLIPBOARD);

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path());
}

test("a class holds a contest, from the projector to the standings", async ({
  game,
  page,
  browser,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.open();
  await hold(game, "Class <b>3</b>", 2);
  await expect(game.element.locator("> img")).toBeVisible();
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  const code = jsQR(data, width, height);
  expect(code.location.bottomLeftCorner.y - code.location.topLeftCorner.y).toBeGreaterThan(400);
  await game.button("Done").click();

  const messages = [];
  for (const name of ["Li Ming", "Ada", "Li Ming"]) {
    const pupil = await visitor(browser, code.data, PHONE);
    await expect(pupil.page.getByRole("dialog")).toContainText(
      /Class <b>3<\/b>.*one attempt.*on trust/s,
    );
    await enter(pupil, name);
    await finish(pupil);
    messages.push(await copied(pupil, "Send result"));
    await pupil.page.close();
  }
  await pasteChat(game, [...messages, messages[0], messages[1].slice(0, -9)].join("\n12:01 OK\n"));
  await expect(game.part("message")).toHaveText(
    /^Added 3 new links. You had 1 already. 1 link is cut short. .* after "Ada /,
  );
  const names = await page.locator("#standings bdi").allTextContents();
  expect([...names].sort()).toEqual(["Ada", "Li Ming", "Li Ming (2)"]);
  await expect(page.getByText("Replays are checked. Times are on trust.").first()).toBeInViewport();

  await page.locator("#standings").getByRole("button", { name: /^Ada/ }).click();
  await expect(page.locator("#row-times tr")).toHaveText([/^Board 1/, /^Board 2/]);
  await page.keyboard.press("Escape");

  await game.button("Publish").click();
  const picture = await downloaded(page, page.getByRole("link", { name: "Save picture" }));
  expect(PNG.sync.read(picture).width).toBe(1280);
  const lines = `${await downloaded(page, game.button("Save as CSV"))}`.trim().split("\r\n");
  expect(lines.slice(1).map((line) => line.split(",").slice(0, 2))).toEqual(
    names.map((name, index) => [`${index + 1}`, `"${name}"`]),
  );
  const parent = await visitor(browser, urlIn(await copied(game, "Send the standings")), PHONE);
  await expect(parent.page.locator("#standings bdi")).toHaveText(names);
  await parent.page.close();
});

test(
  "a reload at any point leaves an entrant's one attempt whole",
  RELEASE,
  async ({ game, browser }) => {
    await game.open();
    await hold(game, "Weekly");
    const pupil = await visitor(browser, urlIn(await copied(game, "Send the link")), PHONE);
    await pupil.reload();
    await pupil.page.getByRole("textbox", { name: "Your name" }).fill("Ada");
    await pupil.button("Start").dblclick();
    await expect(pupil.page.locator("#countdown")).toBeVisible();
    await expect(pupil.element.getByRole("gridcell", { name: "Hidden" })).toHaveCount(9);

    for (const seconds of [1, 2]) {
      await pupil.reload();
      await expect(pupil.element.getByRole("gridcell", { name: "Hidden" })).toHaveCount(9);
      expect((await pupil.state()).elapsedMs).toBeGreaterThanOrEqual((seconds - 1) * 1000);
      await pupil.page.locator("#cover").click();
      await expect
        .poll(async () => (await pupil.state()).elapsedMs)
        .toBeGreaterThan(seconds * 1000);
    }
    await expect(pupil.button("Hint")).toBeHidden();
    await finish(pupil);
    await pupil.reload();
    expect(await copied(pupil, "Send result")).toMatch(/^Ada finished "Weekly" in /);
    await pupil.page.close();
  },
);

test("a friend's dailies open the day's table, and the player joins it", async ({
  game,
  browser,
}) => {
  await game.open({ daily: "", size: "3" });
  await game.rename("Ada");
  await game.win();
  await game.button("Daily").click();
  const friend = await visitor(browser, urlIn(await copied(game, "Share my results")), PHONE);
  const names = friend.page.locator("#day-rows bdi");
  await expect(names).toHaveText(["Ada"]);
  await friend.reload();
  await friend.page.getByRole("button", { name: /^3×3, To play/ }).click();
  await friend.win();
  await friend.button("Daily").click();
  await expect(names).toHaveCount(2);
  await friend.page.close();
});

test("Ctrl+V on the board takes a chat, and holds other text in the dialog", async ({
  game,
  page,
  browser,
  origin,
}) => {
  const links = [];
  for (const moves of ["UL", "LRUL"]) {
    const friend = await visitor(browser, `${origin}/?board=${NEARLY}`);
    await friend.page.evaluate(() => {
      window.won = new Promise((done) => addEventListener("huarong-solve", done));
    });
    await friend.press(moves);
    links.push(await friend.page.evaluate(async () => (await window.won).detail.link));
    await friend.page.close();
  }
  const paste = async (text) => {
    await page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await game.board.focus();
    await page.keyboard.press("ControlOrMeta+V");
  };
  await game.open();
  await paste(`Ada: ${links[0]}\nBo: ${links[1]} 哈哈`);
  await expect(game.part("message")).toHaveText("Added 2 new links.");
  await expect(game.ranks).toHaveCount(2);

  await paste("UL");
  await expect(page.getByRole("textbox", { name: "Paste" })).toHaveValue("UL");
  expect((await game.state()).moves).toBe(0);
});

test("a reload does not bring back an entry whose link was opened and then deleted", async ({
  game,
  page,
  browser,
}) => {
  await game.open();
  await hold(game, "Weekly");
  const pupil = await visitor(browser, urlIn(await copied(game, "Send the link")), PHONE);
  await enter(pupil, "Ada");
  await finish(pupil);
  await game.button("Done").click();
  await page.goto(urlIn(await copied(pupil, "Send result")));
  await pupil.page.close();
  await game.button("Delete").click();
  await game.button(/^Delete .*Ada/).click();
  await expect(page).not.toHaveURL(/huarong=/);
  await game.reload();
  await game.showScores("Contests");
  await page.locator("#contest-rows").getByRole("button").first().click();
  await expect(page.getByText("No entries yet.")).toBeVisible();
});

test("a double click on a contest's cross deletes only that one", async ({ game, page }) => {
  await game.open();
  for (const title of ["One", "Two", "Three"]) {
    await game.button("Play").click();
    await hold(game, title);
    await game.button("Done").click();
  }
  await game.button("All contests").click();
  await game.button("Delete").click();
  await page.locator("[name=delete-contest]").first().dblclick({ delay: 60 });
  await expect(page.locator("#contest-rows bdi")).toHaveText(["Two", "One"]);
});
