// What people bring with them: a gamepad, Dark Reader, and a long name on a small screen.

import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { CLIPBOARD, copied, finish, visitor } from "./support/contests.js";
import { frames } from "./support/frames.js";
import { expect, NEARLY, PHONE, test } from "./support/game.js";

const D_PAD = { U: 12, D: 13, L: 14, R: 15 };

function addGamepad() {
  const pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  const slots = [null];
  let onLook = () => {};
  navigator.getGamepads = () => {
    onLook();
    return slots;
  };
  const looks = (count) =>
    new Promise((done) => {
      let left = count;
      onLook = () => --left || done();
    });
  window.push = async (button) => {
    if (!slots[1]) slots[1] = pad;
    dispatchEvent(new Event("gamepadconnected"));
    for (const pressed of [true, false]) {
      pad.buttons[button].pressed = pressed;
      await looks(6);
    }
  };
}

test("a gamepad's D-pad makes one move a press, in the game that has the focus", async ({
  game,
  page,
}) => {
  await page.addInitScript(addGamepad);
  await game.host(`<huarong-puzzle board="${NEARLY}"></huarong-puzzle>`.repeat(2));
  await game.board.focus();
  for (const letter of "UL") await page.evaluate((button) => window.push(button), D_PAD[letter]);
  expect(await game.state()).toMatchObject({ status: "solved", moves: 2 });
  const other = page.locator("huarong-puzzle").last();
  expect(await other.evaluate((it) => it.state?.moves ?? 0)).toBe(0);
});

/** Between the darkest and the lightest pixel. */
async function contrastIn(locator) {
  const { data } = PNG.sync.read(await locator.screenshot());
  const linear = (index) => ((data[index] / 255 + 0.055) / 1.055) ** 2.4;
  const lights = Array.from(
    { length: data.length / 4 },
    (_, at) => 0.2126 * linear(4 * at) + 0.7152 * linear(4 * at + 1) + 0.0722 * linear(4 * at + 2),
  );
  return (Math.max(...lights) + 0.05) / (Math.min(...lights) + 0.05);
}

for (const [where, open] of Object.entries({
  "its own page": (game) => game.open(),
  "a blog that asks for the light theme": (game) =>
    game.host('<huarong-puzzle theme="light" layout="compact"></huarong-puzzle>'),
  "a blog": (game) => game.host("<huarong-puzzle></huarong-puzzle>"),
})) {
  test(`the clock can be read under Dark Reader, on ${where}`, async ({ game, page }) => {
    await open(game);
    await page.addScriptTag({
      content: readFileSync("node_modules/darkreader/darkreader.js", "utf8"),
    });
    await page.evaluate(() => window.DarkReader.enable());
    await page.waitForLoadState("networkidle");
    await frames(page, 10);
    await expect.poll(() => contrastIn(game.part("time"))).toBeGreaterThan(4.5);
  });
}

test.describe(() => {
  test.use({ ...PHONE, ...CLIPBOARD });

  test("Friends shows a whole name at 390 px, beside a long mode", async ({
    game,
    page,
    browser,
    origin,
  }) => {
    for (const query of ["size=2&series=marathon-2", "size=3"]) {
      const friend = await visitor(browser, `${origin}/?${query}`);
      await friend.rename("Christopher Lee");
      await finish(friend);
      await friend.button("Share").click();
      await game.openLink(await copied(friend, "Copy link"));
      await friend.page.close();
    }
    await game.showScores("Friends");
    const names = page.locator("#friend-rows bdi");
    await expect(names).toHaveText(["Christopher Lee", "Christopher Lee"]);
    expect(
      await names.evaluateAll(
        (all) => all.filter((it) => it.scrollWidth > it.clientWidth || it.clientHeight > 30).length,
      ),
    ).toBe(0);
  });
});
