// WeChat and QQ as public bug reports describe them. No real phone was tried.

import { CLIPBOARD, copied, enter, finish, hold, pasteChat, visitor } from "./support/contests.js";
import { expect, NEARLY, PHONE, test } from "./support/game.js";
import { RELEASE } from "./support/tags.js";

const IOS =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148";
const ANDROID =
  "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36";
const WECHAT = { ...PHONE, userAgent: `${ANDROID} MicroMessenger/8.0.49 NetType/WIFI` };

test.use({ ...CLIPBOARD, ...WECHAT });

/** What its ··· menu would send. */
const menuUrl = (page) => expect.poll(() => page.evaluate(() => location.href));

const entryIndex = (page) => page.evaluate(() => navigation.currentEntry.index);

async function winAndShare(game) {
  await game.open({ board: NEARLY });
  await game.press("UL");
  await game.sendResult();
  return copied(game, "Copy link");
}

test("the menu sends the link while Share is open, and the page's own URL after", async ({
  game,
  page,
  origin,
}) => {
  await game.open({ board: NEARLY });
  await game.rename("Ada");
  await game.press("UL");
  const [own, entries] = [
    `${origin}/?${new URLSearchParams({ board: NEARLY })}`,
    await entryIndex(page),
  ];
  await game.button("Share").click();
  await menuUrl(page).toBe(await copied(game, "Copy link"));
  await expect(page.locator("#share-dialog .menu-hint")).toBeInViewport();
  expect(await entryIndex(page)).toBe(entries);

  await game.button("Close").click();
  await menuUrl(page).toBe(own);
  expect((await game.state()).status).toBe("solved");
});

for (const [name, userAgent, hasDownloads] of [
  ["WeChat on iOS", `${IOS} MicroMessenger/8.0.49`, false],
  ["QQ", `${ANDROID} V1_AND_SQ_9.0.8 QQ/9.0.8.14755`, false],
  ["QQ's own browser", `${ANDROID} MQQBrowser/15.0`, true],
  ["Safari", `${IOS} Safari/604.1`, true],
]) {
  test.describe(name, () => {
    test.use({ userAgent });
    test("keeps its address, and is pointed to no menu", async ({ game, page }) => {
      await winAndShare(game);
      expect(page.url()).not.toContain("huarong=");
      await expect(page.locator("#share-dialog .menu-hint")).toBeHidden();
      await expect(page.getByRole("link", { name: "Save picture" })).toBeVisible({
        visible: hasDownloads,
      });
    });
  });
}

test("a reload while Share is open keeps a win to send, and otherwise the page's own URL", async ({
  game,
  page,
  origin,
}) => {
  await game.open({ size: "3" });
  await game.button("Share").click();
  await menuUrl(page).toContain("#huarong=");
  await game.reload();
  await menuUrl(page).toBe(`${origin}/?size=3`);

  const link = await winAndShare(game);
  await game.reload();
  await expect(page.locator("#rival")).toContainText("This is your own link.");
  await game.button("Share").click();
  expect(await copied(game, "Copy link")).toBe(link);
});

test("a link that is opened while Share is open is still played", async ({ game, page }) => {
  const link = await winAndShare(game);
  await game.open({ size: "4" });
  await game.button("Share").click();
  await menuUrl(page).toContain("#huarong=");
  await page.evaluate((url) => location.assign(url), link);
  await expect(page.locator("#rival")).toContainText("This is your own link.");
  await menuUrl(page).toBe(link);
});

test("an embed leaves its host's URL alone, and points to no menu", async ({ game, page }) => {
  await game.host("<huarong-puzzle></huarong-puzzle>");
  await game.button("Share").click();
  await expect(game.button("Copy link")).toBeVisible();
  await expect(page.locator("#share-dialog .menu-hint")).toBeHidden();
  await menuUrl(page).toMatch(/\/host$/);
});

test("the card is an image of the page's own, whatever a host's styles say", async ({
  game,
  page,
}) => {
  await game.host(
    "<style>img { width: 9px; pointer-events: none }</style><huarong-puzzle></huarong-puzzle>",
  );
  await game.button("Share").click();
  const { x, y, width, height } = await page
    .getByRole("img", { name: /with a QR code/ })
    .boundingBox();
  expect(width).toBeGreaterThan(200);
  // The document's own hit test stops at a shadow root, as the long press does.
  const pressed = await page.evaluate(
    (at) => document.elementFromPoint(...at).src,
    [x + width / 2, y + height / 2],
  );
  expect(pressed).toMatch(/^data:image\/png/);
  await game.button("Close").click();
  expect(await game.element.evaluate((element) => element.childElementCount)).toBe(0);
});

test(
  "no download is offered, and each has another way",
  RELEASE,
  async ({ game, page, browser }) => {
    const downloads = page
      .locator("[download], [name=save-standings], #save-backup, #save-spreadsheet")
      .filter({ visible: true });
    await winAndShare(game);
    await expect(downloads).toHaveCount(0);
    await expect(page.getByText("Press and hold the picture").first()).toBeVisible();
    await game.button("Close").click();

    await game.button("Settings").click();
    await page.getByRole("dialog").getByRole("button", { name: "Backup" }).click();
    await expect(game.button("Copy as text")).toBeVisible();
    await expect(downloads).toHaveCount(0);
    await game.reload();

    await hold(game, "Weekly");
    await menuUrl(page).toContain("#huarong=");
    const pupil = await visitor(browser, page.url(), WECHAT);
    await enter(pupil, "Ada");
    await finish(pupil);
    const entry = await copied(pupil, "Send result");
    await pupil.page.close();
    await game.button("Done").click();
    await pasteChat(game, entry);
    await game.button("Publish").click();
    expect(await copied(game, "Copy as CSV")).toMatch(/^rank,name,.*\n1,"Ada",/s);
    await expect(downloads).toHaveCount(0);
  },
);
