// Share sheets and clipboards, as desktops, phones and Safari have them.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { CLIPBOARD, copied, enter, finish, hold, urlIn } from "./support/contests.js";
import { expect, NEARLY, PHONE, test } from "./support/game.js";
import { RELEASE } from "./support/tags.js";

test.use(CLIPBOARD);

function addShareSheet() {
  navigator.share = async (data) => Object.assign(window, { shared: data });
}

/** Safari writes to the clipboard only while the click is being handled. */
function copyOnlyDuringClicks() {
  const write = navigator.clipboard.writeText.bind(navigator.clipboard);
  let isClicking = false;
  addEventListener(
    "click",
    () => {
      isClicking = true;
      setTimeout(() => {
        isClicking = false;
      });
    },
    true,
  );
  navigator.clipboard.writeText = (text) =>
    isClicking ? write(text) : Promise.reject(new DOMException("", "NotAllowedError"));
  document.execCommand = () => false;
}

for (const [device, options, leader] of [
  ["a desktop", {}, "Copy"],
  ["a phone", { ...PHONE, viewport: { width: 320, height: 548 } }, "Send"],
]) {
  test.describe(device, () => {
    test.use(options);

    test(`has Copy beside each Send, and leads with ${leader}`, RELEASE, async ({ game, page }) => {
      await page.addInitScript(addShareSheet);
      async function sendAndCopy(id) {
        const [send, copy] = [page.locator(`#${id}`), page.locator(`#${id}-copy`)];
        await send.click();
        const { text, url } = await page.evaluate(() => window.shared);
        await copy.click();
        await expect(copy).toHaveText("Copied!");
        expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${text}\n${url}`);
        const [sendBox, copyBox] = [await send.boundingBox(), await copy.boundingBox()];
        expect([copyBox.y, copyBox.x < sendBox.x]).toEqual([sendBox.y, leader === "Copy"]);
        return url;
      }

      await game.open();
      await hold(game, "Weekly");
      await game.openLink(await sendAndCopy("send-contest"));
      await game.button("Enter the contest").click();
      await enter(game, "Ada");
      await finish(game);
      await sendAndCopy("send-entry");
      await game.button("Standings").click();
      await sendAndCopy("send-shown-entry");

      await game.button("Daily").click();
      await game.button("Play today's 3×3").click();
      await game.win();
      await game.button("Share").click();
      await sendAndCopy("send-invitation");
      await game.button("Close").click();
      await game.button("Daily").click();
      await sendAndCopy("send-daily");
    });
  });
}

test("Safari copies the first link for SlidySim, however slowly its code arrives", async ({
  game,
  page,
}) => {
  await page.addInitScript(copyOnlyDuringClicks);
  const asked = new Promise((done) => page.route(/reader-.*wasm/, done));
  await game.open({ board: NEARLY });
  await game.press("UL");
  await game.sendResult();
  await game.unfold();
  await expect(page.locator("#copy-slidysim")).toBeDisabled();
  await (await asked).continue();
  expect(await copied(game, "Copy for SlidySim")).toContain("slidysim.github.io/replay?r=");
});

test("a contest in the standalone page shows no code that a camera cannot use", async ({
  game,
  page,
}) => {
  await page.goto(pathToFileURL(resolve("dist/huarong-standalone.html")).href);
  await game.ready();
  await hold(game, "Weekly");
  await expect(page.getByRole("dialog")).toContainText("no web address");
  const poster = page.getByRole("img", { name: "This contest as a picture" });
  const { data, width, height } = PNG.sync.read(await poster.screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height)).toBeNull();
  expect(urlIn(await copied(game, "Send the link"))).toMatch(/^huarong=/);
});

test("a long paste stays out of its field, and is still read whole", async ({ game, page }) => {
  await game.open({ board: NEARLY });
  await game.press("UL");
  await game.sendResult();
  const link = await copied(game, "Copy link");
  await game.open({ size: "4" });
  async function paste(length, end) {
    await page.evaluate(
      ([n, text]) => navigator.clipboard.writeText(`${"hi ".repeat(n / 3)}${text}`),
      [length, end],
    );
    await page.keyboard.press("ControlOrMeta+v");
    await expect(page.getByRole("textbox")).toHaveValue(/^(hi ){1,2000}\S+$/);
  }
  await paste(2_100_000, "");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("at most 2 MB");
  await page.getByRole("textbox").clear();
  await paste(1_800_000, link);
  await game.button("Start").click();
  expect((await game.state()).board).toBe(NEARLY);
});

test("a double tap on Send copies nothing behind the sheet that it has opened", async ({
  game,
  page,
}) => {
  await game.open();
  await page.evaluate(async () => {
    await navigator.clipboard.writeText("mine");
    window.calls = 0;
    navigator.share = () =>
      window.calls++
        ? Promise.reject(new DOMException("", "InvalidStateError"))
        : new Promise(() => {});
  });
  await game.button("Share").click();
  await game.button("Share this board").dblclick();
  expect(
    await page.evaluate(async () => [window.calls, await navigator.clipboard.readText()]),
  ).toEqual([2, "mine"]);
});
