import { expect } from "./game.js";

export const [RED, GREEN, BLUE, YELLOW] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 0],
];

/** A file whose quarters have these colours, in reading order. `null` is transparent. */
export async function quarters(page, colours, [width, height] = [600, 600], type = "image/png") {
  const url = await page.evaluate(
    ([fills, w, h, format]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: w, height: h });
      const context = canvas.getContext("2d");
      for (const [index, fill] of fills.entries()) {
        context.fillStyle = fill ? `rgb(${fill})` : "transparent";
        context.fillRect(((index % 2) * w) / 2, (Math.floor(index / 2) * h) / 2, w / 2, h / 2);
      }
      return canvas.toDataURL(format);
    },
    [colours, width, height, type],
  );
  return { name: "photo", mimeType: type, buffer: Buffer.from(url.split(",")[1], "base64") };
}

/** The colours in the middles of the board's quarters, each channel rounded to none or all. */
export function shown(game) {
  return game.element.locator("#canvas").evaluate((canvas) =>
    [0, 1, 2, 3].map((index) => {
      const [x, y] = [0.3 + (index % 2) * 0.45, 0.3 + Math.floor(index / 2) * 0.45];
      const { data } = canvas
        .getContext("2d")
        .getImageData(canvas.width * x, canvas.height * y, 1, 1);
      return [...data.slice(0, 3)].map((channel) => (channel > 127 ? 255 : 0));
    }),
  );
}

export async function offer(game, file) {
  await game.button("Your photo").click();
  await game.page.locator("#photo-file").setInputFiles(file);
}

export async function usePhoto(game, file) {
  await offer(game, file);
  await game.button("Use this photo").click();
  await expect(game.button("See the whole picture")).toBeVisible();
  await game.board.focus();
}
