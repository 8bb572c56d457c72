import { truncateSync, writeFileSync } from "node:fs";
import { expect, NEARLY, test } from "./support/game.js";
import { BLUE, GREEN, offer, quarters, RED, shown, usePhoto, YELLOW } from "./support/photos.js";

const SCENES = ["river", "grove", "night", "pond", "wall", "snow", "dragon", "kites"];

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

test("a scene is fetched only when it is wanted, and no two pieces of any look alike up to 5×5", async ({
  game,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.setViewportSize({ width: 390, height: 664 });
  await game.open({ size: "5x5" });
  await game.start();
  expect(fetched.filter((url) => SCENES.some((scene) => url.includes(`/${scene}-`)))).toEqual([]);
  for (const image of SCENES) {
    await game.open({ image, numbers: "off", size: "5x5" });
    await expect(game.button("See the whole picture")).toBeVisible();
    // A number is drawn as rectangles of the well's colour and its ink, and a bare piece is not.
    const inks = await page.evaluate(() => {
      const styles = new Set();
      const { fillRect } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillRect = function (...box) {
        if (box[3] < 3) styles.add(this.fillStyle);
        fillRect.apply(this, box);
      };
      document.dispatchEvent(new Event("visibilitychange"));
      return [...styles];
    });
    expect(inks, image).toEqual([]);
  }
});

test("a photo is turned upright, completed by a win, and there after a reload", async ({
  game,
  page,
}) => {
  await game.open({ board: NEARLY });
  const file = await quarters(page, [RED, GREEN, BLUE, YELLOW], [600, 600], "image/jpeg");
  // An EXIF block whose one entry says to turn it a quarter clockwise.
  const exif = Buffer.from(
    "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000",
    "hex",
  );
  file.buffer = Buffer.concat([file.buffer.subarray(0, 2), exif, file.buffer.subarray(2)]);
  await usePhoto(game, file);
  await game.reload();
  await game.press("UL");
  await expect.poll(() => shown(game)).toEqual([BLUE, RED, YELLOW, GREEN]);
});

test("a typed size shapes the crop, and is still there after it", async ({ game, page }) => {
  await game.open();
  await game.mode.click();
  await game.unfold();
  await page.getByLabel("Width").fill("6");
  await page.getByLabel("Height").fill("3");
  await game.button("Photo").click();
  await page.locator("#photo-file").setInputFiles(await quarters(page, [RED, GREEN, BLUE, YELLOW]));
  await expect(game.button("Use this photo")).toBeVisible();
  const { width, height } = await page.locator("#crop").boundingBox();
  expect(width / height).toBeCloseTo(2, 1);
  await game.button("Use this photo").click();
  await game.button("Start").click();
  await expect(game.mode).toContainText("6×3");
});

test("the crop follows the zoom and the keys", async ({ game, page }) => {
  await game.open({ board: NEARLY });
  await offer(game, await quarters(page, [RED, GREEN, BLUE, YELLOW], [900, 600]));
  await page.getByRole("slider", { name: "Zoom" }).fill("400");
  await page.locator("#crop").focus();
  for (let presses = 0; presses < 15; presses += 1) await game.press("RU");
  await game.button("Use this photo").click();
  await game.win();
  await expect.poll(() => shown(game)).toEqual([GREEN, GREEN, GREEN, GREEN]);
});

test("a tiny, partly transparent file keeps its edges, on a light backing", async ({
  game,
  page,
}) => {
  await game.open({ board: NEARLY });
  await usePhoto(game, await quarters(page, [RED, null, BLUE, GREEN], [2, 2]));
  await game.press("UL");
  await expect.poll(() => shown(game)).toEqual([RED, [255, 255, 255], BLUE, GREEN]);
});

test("a file that cannot be used is refused with its cause", async ({ game, page }) => {
  await game.open();
  await game.button("Your photo").click();
  const vast = '<svg xmlns="http://www.w3.org/2000/svg" width="12000" height="9000"/>';
  const photo = (mimeType, text) => ({ name: "photo", mimeType, buffer: Buffer.from(text) });
  // On disk, as a buffer of this size takes seconds to reach the page.
  const huge = test.info().outputPath("huge.jpg");
  writeFileSync(huge, "");
  truncateSync(huge, 31 << 20);
  for (const [file, cause] of [
    [photo("image/heic", "not a picture"), "cannot open that file"],
    [huge, "at most 30 MB"],
    [photo("image/png", ""), "cannot open that file"],
    [photo("image/svg+xml", vast), "at most 100 megapixels"],
  ]) {
    await page.locator("#photo-file").setInputFiles(file);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(cause);
  }
});

for (const way of ["dropped", "pasted"]) {
  test(`a photo can be ${way} on the first screen`, async ({ game, page }) => {
    await game.open();
    const { buffer } = await quarters(page, [RED, GREEN, BLUE, YELLOW]);
    const dataTransfer = await page.evaluateHandle(
      async (bytes) => {
        const file = new File([Uint8Array.from(bytes)], "photo.png", { type: "image/png" });
        await navigator.clipboard.write([new ClipboardItem({ "image/png": file })]);
        const transfer = new DataTransfer();
        transfer.items.add(file);
        return transfer;
      },
      [...buffer],
    );
    if (way === "dropped") await game.board.dispatchEvent("drop", { dataTransfer });
    else await page.keyboard.press("ControlOrMeta+v");
    await expect(game.button("Use this photo")).toBeVisible();
  });
}

test("the element shows another site's picture, and the page does not ask for one", async ({
  game,
  page,
}) => {
  const { buffer: body } = await quarters(page, [RED, GREEN, BLUE, YELLOW]);
  const image = "http://localhost:9/cat.png";
  let requests = 0;
  await page.route(image, (route) => {
    requests += 1;
    const headers = { "access-control-allow-origin": "http://localhost:9" };
    return route.fulfill({ body, headers, contentType: "image/png" });
  });
  await game.open({ image });
  await expect(game.part("message")).toContainText(
    "only built-in pictures and those on its own site",
  );
  expect(requests).toBe(0);

  await game.host(`<huarong-puzzle image="${image}" numbers="off" deal="easy"></huarong-puzzle>`);
  await expect(game.button("See the whole picture")).toBeVisible();
  await expect(game.mode).toContainText("4×4 Easy Picture");
  await game.button("Share").click();
  await expect(game.element.locator("> img")).toHaveAttribute("src", /^data:image\/png/);
});

test("a picture that is not there leaves plain tiles, and the host hears of it", async ({
  game,
}) => {
  await game.open({ image: "missing.png", board: NEARLY });
  await expect(game.part("message")).toContainText("The picture could not load");
  expect(await game.events("error")).toMatchObject([{ code: "load-failed" }]);
  await game.win();
});

test("the gallery marks the picture that a game without numbers was given", async ({ game }) => {
  await game.open();
  await game.mode.click();
  const dialog = game.page.getByRole("dialog");
  await game.unfold();
  await dialog.getByLabel("Picture only").check();
  await game.button("Start").click();
  await game.mode.click();
  const chosen = dialog.locator(".gallery > [aria-pressed=true]");
  await expect(chosen).toHaveAccessibleName("Red Cliffs at sunset");
  await dialog.getByRole("button", { name: "Plain" }).click();
  await expect(chosen).toHaveAccessibleName("Plain");
});
