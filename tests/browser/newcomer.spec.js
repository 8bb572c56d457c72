// A first visit, its wins, and the days after.

import { findFaults } from "./support/faults.js";
import { frames } from "./support/frames.js";
import { expect, NEARLY, PHONE, test } from "./support/game.js";
import { RELEASE } from "./support/tags.js";

const DAY_MS = 86_400_000;

const red = (game) =>
  game.element
    .locator("button:visible")
    .evaluateAll((all) =>
      all
        .filter((it) => getComputedStyle(it).backgroundColor === "rgb(194, 46, 31)")
        .map((it) => (it.querySelector("#next-step-words") ?? it).textContent),
    );

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 }, deviceScaleFactor: 3 });

  test("five taps win the first board, and the card leads to a race", async ({ game, page }) => {
    await game.open();
    await expect(page.getByText("Try tapping 7 first!")).toBeInViewport();
    expect(await red(game)).toEqual([]);
    for (const tile of [7, 5, 4, 7, 8]) {
      const { x, y } = await game.centreOf(tile);
      await page.touchscreen.tap(x, y);
    }
    await expect(page.getByRole("img", { name: "3 stars" })).toBeInViewport();
    expect(await red(game)).toEqual(["Race Piglet"]);
    await expect(game.button("Share")).toHaveCount(1);

    await page.getByRole("button", { name: "Race Piglet" }).tap();
    await expect(page.getByText("CPU")).toBeInViewport();
    await game.board.focus();
    await game.start();
    await expect(page.getByRole("progressbar", { name: "Piglet" })).toBeInViewport();
    expect(await game.element.evaluate(findFaults, true)).toEqual([]);
    await game.win();
    await expect(page.locator("#headline")).toContainText("You beat Piglet");
    await page.keyboard.press("Space");
    expect((await game.state()).status).toBe("ready");
  });

  test("the chooser is one view, and picking a size starts nothing", async ({ game, page }) => {
    await game.open();
    await game.start();
    await game.chooseSize("5×5");
    await game.mode.tap();
    const dialog = page.getByRole("dialog");
    expect(await dialog.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
    await expect(dialog.getByRole("button", { name: /^3×3 Easy, .* Resume$/ })).toBeInViewport();
    await expect(dialog.getByLabel("Marathon")).toBeHidden();
    await game.button("4×4").tap();
    await expect(game.button("4×4")).toHaveAttribute("aria-pressed", "true");
    await game.button("Start").tap();
    await expect(game.mode).toContainText("4×4 Easy");
  });

  test("every quick tap on an arrow counts, and Help says nothing of keys", async ({
    game,
    page,
  }) => {
    await game.open();
    await game.button("Trail").tap();
    const { x, y } = await game.button("Next chapter").boundingBox();
    for (let taps = 0; taps < 4; taps += 1) await page.touchscreen.tap(x + 20, y + 20);
    await expect(page.locator("#chapter")).toHaveText("5. The Desert");
    await game.button("Help").tap();
    await expect(page.getByRole("heading", { name: "Scoring" })).toBeVisible();
    await expect(page.getByRole("heading", { name: "Keyboard" })).toBeHidden();
  });

  test(
    "a week of dailies ends in a reward, and an old game is only offered",
    RELEASE,
    async ({ game, page }) => {
      await page.addInitScript((dayMs) => {
        const { now } = Date;
        Date.now = () => now() + dayMs * Number(sessionStorage.getItem("day"));
      }, DAY_MS);
      await game.open({ size: "5x5" });
      await game.start();
      for (let day = 0; day < 7; day += 1) {
        await page.evaluate((it) => sessionStorage.setItem("day", it), day);
        await game.open();
        if (day > 0) {
          await expect(page.getByText(`One Daily makes it ${day + 1} days`)).toBeInViewport();
          await expect(game.button("Resume 5×5")).toBeInViewport();
          expect(await game.element.evaluate(findFaults, true)).toEqual([]);
        }
        await game.button("Daily").tap();
        expect(await red(game)).toEqual(["Play today's 3×3"]);
        await expect(page.getByText(/^New boards in/)).toBeInViewport();
        await game.button("Play today's 3×3").tap();
        await game.win();
      }
      await expect(page.locator("#result")).toContainText(/7 days in a row!.*Dragon Gate/s);
      await game.mode.tap();
      await game.button("The carp at the Dragon Gate").tap();
      await game.button("Start").tap();
      await expect(game.button("See the whole picture")).toBeVisible();
    },
  );
});

test("a finished picture is seen whole before the card, and again if that is put away", async ({
  game,
  page,
}) => {
  await game.open({ board: NEARLY, image: "river" });
  await expect(page.locator("#peek")).toBeVisible();
  // Holds the wait at its start, however slow this machine is.
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await game.win();
  await frames(page, 2);
  await expect(page.locator("#card-figure")).toBeHidden();
  await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await game.button("Put the card away").click();
  await expect(page.locator("#card-figure")).toBeHidden();
  await expect(game.button("Next")).toBeVisible();
  await expect(game.focusedCell).toBeAttached();
});

test("a compact embed has a small card, inside its box", async ({ game, page }) => {
  await game.host(
    `<huarong-puzzle layout="compact" board="${NEARLY}" style="width:360px"></huarong-puzzle>`,
  );
  await game.board.focus();
  const before = await game.board.boundingBox();
  await game.win();
  await expect(page.getByRole("img", { name: "3 stars" })).toBeVisible();
  await expect(page.locator("#card-figure")).toBeVisible();
  await expect(page.locator("#standing")).toBeHidden();
  await game.button("Next").click({ trial: true });
  expect(await game.board.boundingBox()).toEqual(before);
});

test("sentences are in the pixel font at ratio 1", async ({ game, page }) => {
  await game.open();
  await expect(page.locator("#rule")).toHaveCSS("font-family", /^"Huarong Pixel"/);
});

for (const deviceScaleFactor of [1, 2]) {
  test.describe(`on the smallest phone, at ratio ${deviceScaleFactor}`, () => {
    test.use({ ...PHONE, viewport: { width: 320, height: 548 }, deviceScaleFactor });

    test("nothing that the panda says moves the board, and the trail can be started", async ({
      game,
      page,
    }) => {
      await game.open();
      await page.evaluate(() => document.fonts.ready);
      await frames(page, 2);
      const place = await game.board.boundingBox();
      await game.board.focus();
      await game.press("RL".repeat(12));
      await expect(page.locator("#panda-words")).toContainText("Stuck?");
      expect(await game.board.boundingBox()).toEqual(place);
      await game.button("Ask the panda").tap();
      await expect(page.locator("#panda-words")).toContainText("are home");
      expect(await game.board.boundingBox()).toEqual(place);
      await game.button("Trail").tap();
      await expect(game.button("Start")).toBeInViewport({ ratio: 1 });
    });
  });
}
