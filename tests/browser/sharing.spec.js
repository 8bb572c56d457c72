import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, Game, NEARLY, test } from "./support/game.js";
import { RELEASE } from "./support/tags.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Wins the open game, and returns its challenge link. */
async function winWith(game, moves) {
  await game.press(moves);
  return (await game.events("solve")).at(-1).link;
}

/** Of the card that is on show. */
async function savedCode(game) {
  const saving = game.page.waitForEvent("download");
  await game.page.getByRole("link", { name: "Save picture" }).click();
  const { data, width, height } = PNG.sync.read(readFileSync(await (await saving).path()));
  return jsQR(data, width, height).data;
}

test("a friend races a challenge, sees the replay, and sends one back", async ({
  game,
  page,
  browser,
}) => {
  await game.open({ board: NEARLY });
  const nickname = await game.part("nickname").textContent();
  await game.press("LR");
  await expect(game.part("time")).toHaveText(/0:0[2-9]/);
  const link = await winWith(game, "UL");

  const friend = new Game(await browser.newPage({ permissions: ["clipboard-read"] }));
  await friend.page.goto(`${link}?from=groupmessage。`);
  await expect(friend.element.locator("#rival")).toContainText(nickname);
  const before = await friend.board.boundingBox();
  await friend.press("UL");
  await expect(friend.element.locator("#result")).toContainText(`You beat ${nickname}!`);
  expect(await friend.board.boundingBox()).toEqual(before);
  await friend.button("Their replay").click();
  await expect(friend.element.locator("#own-length")).toHaveText("Played 4");
  await friend.button("Close").click();
  await friend.sendResult("Send back");
  await friend.button("Copy link").click();
  await expect(friend.button("Copied!")).toBeVisible();

  // Only the fragment differs, so the open tab does not reload.
  await page.evaluate((url) => location.assign(url), await clipboard(friend.page));
  await expect(game.ranks).toHaveCount(2);
  expect(await game.events("ready")).toHaveLength(1);
  await friend.page.close();
});

test("a cut link says so, and a normal game leaves it behind", async ({ game, page }) => {
  await game.open({ board: NEARLY });
  const link = await winWith(game, "UL");
  for (const cut of [link.slice(0, -5), link.slice(0, link.indexOf("#") + 5)]) {
    await page.goto("about:blank");
    await page.goto(cut);
    await expect(game.part("message")).toContainText("cut short");
    expect(await game.events("error")).toMatchObject([{ code: "bad-link" }]);
  }
  await page.goto(link);
  await game.chooseSize("5×5");
  await expect.poll(() => new URL(page.url()).hash).toBe("");
});

test("sharing tries the sheet, then the clipboard, then a selection", async ({ game, page }) => {
  await game.open({ board: NEARLY });
  const link = await winWith(game, "UL");
  await game.sendResult();
  const send = page.locator("#send-invitation");

  await page.evaluate(() => {
    navigator.share = async (data) => Object.assign(window, { shared: data });
  });
  await send.click();
  expect(await page.evaluate(() => window.shared.url)).toBe(link);

  await page.evaluate(() => {
    navigator.share = undefined;
  });
  await send.click();
  await expect(send).toHaveText("Copied!");
  expect(await clipboard(page)).toContain(`Can you beat that?\n${link}`);

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("Not allowed"));
    document.execCommand = () => false;
  });
  await send.click();
  const box = page.getByRole("textbox", { name: "Copy" });
  await expect(box).toBeFocused();
  const selected = await box.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd));
  expect(selected).toContain(link);
});

test("the card's code holds the challenge", async ({ game }) => {
  await game.open({ board: NEARLY, theme: "dark" });
  const link = await winWith(game, `${"LR".repeat(100)}UL`);
  await game.sendResult();
  expect(await savedCode(game)).toBe(link);
});

test("a long game's code holds only its board", RELEASE, async ({ game, page }) => {
  await game.open({ board: NEARLY });
  await winWith(game, `${"LR".repeat(250)}UL`);
  await game.sendResult();
  const code = await savedCode(game);
  await page.goto("about:blank");
  await page.goto(code);
  await game.ready();
  expect((await game.state()).board).toBe(NEARLY);
  await expect(game.element.locator("#rival")).toBeHidden();
});

test("the largest board's code can be read", async ({ game, page }) => {
  await game.open({ size: "20x20" });
  await game.button("Share").click();
  const code = await savedCode(game);
  await game.button("Copy link").click();
  await expect.poll(() => clipboard(page)).toBe(code);
});

test("the daily follows the player's calendar, and its result can be pasted", async ({
  browser,
  origin,
}) => {
  // It is the first of January in both places, a day apart.
  for (const [timezoneId, time] of [
    ["Asia/Shanghai", "2026-12-31T17:00Z"],
    ["America/Los_Angeles", "2027-01-02T07:00Z"],
  ]) {
    const page = await browser.newPage({ timezoneId, permissions: ["clipboard-read"] });
    await page.addInitScript((offset) => {
      const { now } = Date;
      Date.now = () => now() + offset;
    }, Date.parse(time) - Date.now());
    await page.goto(origin);
    const game = new Game(page);
    await game.button("Daily").click();
    await page.getByRole("button", { name: /^3×3, To play/ }).click();
    expect((await game.state()).board).toBe("4 7 5/2 1 8/0 3 6");
    await game.win();
    await game.sendResult("Share my results");
    await expect
      .poll(() => clipboard(page))
      .toMatch(/^Huarong daily 2027-01-01\n3×3 .+\n1 day in a row/);
    await page.close();
  }
});

test("a board and moves go in and out as text", async ({ game, page }) => {
  await game.open();
  for (const text of [NEARLY, "U L"]) {
    await game.button("Share").click();
    await game.more("Paste");
    await page.getByRole("textbox", { name: "Paste" }).fill(text);
    await game.button("Start").click();
  }
  await expect.poll(async () => (await game.state()).status).toBe("solved");
  await game.sendResult();
  await game.more("Copy moves");
  await expect.poll(() => clipboard(page)).toBe("UL");
  await game.more("Copy board");
  await expect.poll(() => clipboard(page)).toBe(NEARLY);
});

test("a game can be won without the late files, and a dialog waits for them", async ({
  game,
  page,
}) => {
  await page.route("**/late/**", (route) => route.abort());
  await game.begin({ board: NEARLY });
  await game.press("UL");
  await expect(game.element.getByText("Solved!")).toBeVisible();
  await game.button("Share").click();
  await expect(game.part("message")).toContainText("could not load");
  await page.unroute("**/late/**");
  await game.button("Share").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(game.ranks).toHaveCount(1);
});

test("a series too long for a card's code gives one that deals the same format", async ({
  game,
  page,
}) => {
  await game.open({ size: "5x5", series: "marathon-100" });
  await game.button("Share").click();
  await expect(page.getByRole("link", { name: "Save picture" })).toHaveAttribute("href", /./);
  expect(new URL(await savedCode(game)).hash).toBe("#size=5x5&series=marathon-100");
});
