import { PNG } from "pngjs";
import { expect } from "./game.js";
import { Model } from "./model.js";

const GOLD = "255,204,68";

/** The cell with the guide's gold ring, read from the screen as a player would. */
export async function ringedCell(game) {
  const { width, height } = new Model((await game.state()).board);
  const picture = PNG.sync.read(await game.board.screenshot());
  const colourAt = (x, y) => {
    const start = 4 * (Math.floor(y) * picture.width + Math.floor(x));
    return picture.data.subarray(start, start + 3).join();
  };
  const side = picture.width / width;
  for (let cell = 0; cell < width * height; cell += 1) {
    const [column, row] = [cell % width, Math.floor(cell / width)];
    const [middle, top] = [(column + 0.5) * side, row * side];
    const isRinged = [top + 3, top + side - 4].every((y) => colourAt(middle, y) === GOLD);
    if (isRinged) return [column, row];
  }
}

export async function tapRingedTile(game) {
  let cell;
  const isFound = async () => {
    cell = await ringedCell(game);
    return cell;
  };
  await expect.poll(isFound, { intervals: [0] }).toBeDefined();
  const { x, y } = (await game.centres())(...cell);
  await game.page.touchscreen.tap(x, y);
}
