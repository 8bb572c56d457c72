import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, Game, NEARLY, test } from "./support/game.js";
import { BLUE, GREEN, offer, quarters, RED, shown, usePhoto, YELLOW } from "./support/photos.js";
import { plant } from "./support/storage.js";

const COLOURS = [RED, GREEN, BLUE, YELLOW];

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

async function copied(game, button) {
  await game.button(button).click();
  await expect(game.button("Copied!")).toBeVisible();
  return game.page.evaluate(() => navigator.clipboard.readText());
}

/** Whether the card on show has the photo's pure blue anywhere. */
async function isPhotoOnCard(game) {
  const url = await game.element.locator("> img").getAttribute("src");
  const { data } = PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
  return data.some((red, at) => at % 4 === 0 && red + data[at + 1] < 20 && data[at + 2] > 235);
}

/** What Firefox does under `privacy.resistFingerprinting`, until `window.mayRead` is set. */
function readBackStripes() {
  const { getImageData } = CanvasRenderingContext2D.prototype;
  const { toDataURL } = HTMLCanvasElement.prototype;
  const striped = (image) => {
    image.data.set(image.data.map((_, at) => (at % 4 === 3 ? 255 : ((at % 32) * 83) % 256)));
    return image;
  };
  CanvasRenderingContext2D.prototype.getImageData = function (...area) {
    const image = getImageData.apply(this, area);
    return window.mayRead ? image : striped(image);
  };
  HTMLCanvasElement.prototype.toDataURL = function (...format) {
    if (window.mayRead) return toDataURL.apply(this, format);
    const { width, height } = this;
    const other = Object.assign(document.createElement("canvas"), { width, height });
    other.getContext("2d").putImageData(striped(new ImageData(width, height)), 0, 0);
    return toDataURL.apply(other, format);
  };
}

test("a photo is in no address, link or card until its own button is pressed", async ({
  game,
  page,
}) => {
  // Only this browser is given any link as its address.
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "userAgent", { value: "Android MicroMessenger" }),
  );
  const addresses = [];
  page.on("framenavigated", (frame) => addresses.push(frame.url()));
  await game.open({ board: NEARLY });
  await usePhoto(game, await quarters(page, COLOURS));
  await game.win();
  await game.sendResult();
  const plain = await copied(game, "Copy link");
  expect(await isPhotoOnCard(game)).toBe(false);

  await game.button("Share with my photo").click();
  await expect(page.getByRole("dialog")).toContainText("Anyone who gets this card or link sees");
  expect(await isPhotoOnCard(game)).toBe(true);
  const withPhoto = await copied(game, "Copy the link with the photo");
  expect(withPhoto.length).toBeGreaterThan(plain.length);
  await page.keyboard.press("Escape");
  await expect(game.button("Share with my photo")).toBeVisible();
  expect([await isPhotoOnCard(game), await copied(game, "Copy link")]).toEqual([false, plain]);
  expect(new Set(addresses.filter((it) => it.includes("huarong=")))).toEqual(new Set([plain]));
});

test("a friend sees the photo whole on solving, even where a canvas reads back as stripes", async ({
  game,
  page,
}) => {
  await game.open({ board: NEARLY });
  await usePhoto(game, await quarters(page, COLOURS));
  await game.button("Share").click();
  const plain = await copied(game, "Copy link");
  await game.button("Share with my photo").click();
  const link = await copied(game, "Copy the link with the photo");
  expect(link.length).toBeLessThanOrEqual(2000);

  await plant(page, {});
  const friend = new Game(await page.context().newPage());
  await friend.page.addInitScript(readBackStripes);
  await friend.page.goto(link);
  // The browser's own Share would pass on whatever is in the address.
  await expect.poll(() => friend.page.url()).toBe(plain);
  await friend.reload();
  await expect(friend.page.getByText("A photo is hidden here.")).toBeVisible();
  await friend.win();
  await friend.page.evaluate(() => Object.assign(window, { mayRead: true }).mayRead);
  await expect.poll(() => shown(friend)).toEqual(COLOURS);
});

test("stripes are never kept as the photo, and the card still shows its QR code", async ({
  game,
  page,
}) => {
  await game.open({ board: NEARLY });
  const file = await quarters(page, COLOURS);
  await page.evaluate(readBackStripes);
  await game.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("so take a screenshot");
  await expect(page.getByRole("link", { name: "Save picture" })).toBeHidden();
  const card = page.getByRole("img", { name: "This game as a picture" });
  const { data, width, height } = PNG.sync.read(await card.screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height)?.data).toBe(
    await copied(game, "Copy link"),
  );
  await page.keyboard.press("Escape");

  await offer(game, file);
  await game.button("Use this photo").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Allow it for this site");
  expect(await page.evaluate(() => localStorage.getItem("huarong:2:setting:photo"))).toBeNull();
  await page.evaluate(() => Object.assign(window, { mayRead: true }).mayRead);
  await game.button("Use this photo").click();
  await game.board.focus();
  await game.win();
  await expect.poll(() => shown(game)).toEqual(COLOURS);
});
