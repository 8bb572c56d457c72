// What old phones lack or get wrong, emulated. tests/engines has a real Firefox 102.

import { fingers } from "./support/fingers.js";
import { expect, NEARLY, PHONE, test } from "./support/game.js";
import { release } from "./support/sites.js";

const TOO_OLD = /This browser is too old.*浏览器版本太旧/s;

test.use(PHONE);

test("without constructed style sheets, as in Safari 15, all is laid out the same", async ({
  game,
  page,
}) => {
  const boxes = async () => {
    await game.open({ board: NEARLY });
    await game.button("Settings").click();
    await page.evaluate(() => document.fonts.ready);
    return [await game.board.boundingBox(), await page.getByRole("dialog").boundingBox()];
  };
  const usual = await boxes();
  await page.addInitScript(() => {
    delete Document.prototype.adoptedStyleSheets;
    delete ShadowRoot.prototype.adoptedStyleSheets;
    delete CSSStyleSheet.prototype.replaceSync;
  });
  expect(await boxes()).toEqual(usual);
  await game.button("Done").click();
  await game.board.focus();
  await game.win();
});

for (const missing of ["CSSLayerBlockRule", "TransformStream"]) {
  test(`a browser from before ${missing} is told that it is too old`, async ({
    game,
    page,
    sites,
    origin,
  }) => {
    await page.addInitScript((name) => delete window[name], missing);
    await page.goto("/");
    await expect(page.getByRole("alert")).toHaveText(TOO_OLD);

    const script = `<script type="module" src="${(await sites.start(release())).url}huarong.js"></script>`;
    await page.goto(
      await sites.blog(`<huarong-puzzle home="${origin}"></huarong-puzzle>${script}`),
    );
    await expect(page.getByText("This browser is too old")).toBeVisible();
    expect(await game.events("error")).toMatchObject([{ code: "load-failed" }]);
  });
}

test("a script that does not parse is told of, unless it is someone else's", async ({ page }) => {
  await page.goto("/");
  await page.addScriptTag({ content: "class { static ? }" });
  await expect(page.getByRole("grid")).toBeVisible();

  const body = `${release()["index.html"]}`.replace('type="module">', "$&class { static ? }");
  await page.route("/", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.reload();
  await expect(page.getByRole("alert")).toHaveText(TOO_OLD);
});

test("a drag works when its samples all have the id 0, as on iOS 18.2", async ({ game, page }) => {
  await page.addInitScript(() => {
    PointerEvent.prototype.getCoalescedEvents = function () {
      const { clientX, clientY } = this;
      return [new PointerEvent("pointermove", { clientX, clientY, pointerId: 0 })];
    };
  });
  await game.open({ board: NEARLY });
  const [centre, touch] = [await game.centres(), await fingers(page)];
  await touch.down(centre(1, 1));
  await touch.move(centre(1, 2));
  await touch.move(centre(2, 2));
  await expect.poll(() => game.state()).toMatchObject({ status: "solved", moves: 2 });
});

for (const [fault, stamp] of Object.entries({
  0: () => 0,
  "the date": () => Date.now(),
  "an hour behind": () => performance.now() - 3_600_000,
})) {
  test(`stamps that are ${fault} neither pause the game nor drop a move`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(
      `Object.defineProperty(Event.prototype, "timeStamp", { get: ${stamp} })`,
    );
    await game.open({ board: NEARLY });
    const tap = async (tile) => page.touchscreen.tap(...Object.values(await game.centreOf(tile)));
    await tap(2);
    await game.button("Pause").tap();
    await page.locator("#cover").tap();
    // The next tap is where Resume was, and must not pass for the other half of a double tap.
    const { elapsedMs } = await game.state();
    await expect.poll(async () => (await game.state()).elapsedMs).toBeGreaterThan(elapsedMs + 500);
    for (const tile of [2, 5, 8]) await tap(tile);
    const state = await game.state();
    expect(state).toMatchObject({ status: "solved", moves: 4 });
    expect(state.elapsedMs).toBeLessThanOrEqual(await page.evaluate(() => performance.now()));
  });
}
