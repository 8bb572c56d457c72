import { frames } from "./support/frames.js";
import { expect, NEARLY, test } from "./support/game.js";

test("the theme can follow the system, and a host can set the colours", async ({ game, page }) => {
  await game.host(
    '<huarong-puzzle theme="system" style="--huarong-well: rgb(1 2 3)"></huarong-puzzle>',
  );
  const pixel = (x) =>
    game.element
      .locator("#canvas")
      .evaluate(
        (canvas, left) => [...canvas.getContext("2d").getImageData(left, 99, 1, 1).data],
        x,
      );
  expect(await pixel(0)).toEqual([1, 2, 3, 255]);
  expect(await pixel(6)).toEqual([0xcc, 0x44, 0x30, 255]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => pixel(6)).toEqual([0x66, 0x52, 0xc4, 255]);
});

test("nothing is drawn or scheduled before the first move, while paused, or after a win", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.work = 0;
    window.uncountedFrame = requestAnimationFrame.bind(window);
    for (const [owner, name] of [
      [window, "requestAnimationFrame"],
      [window, "setTimeout"],
      [CanvasRenderingContext2D.prototype, "fillRect"],
    ]) {
      const original = owner[name];
      owner[name] = function (...parameters) {
        window.work += 1;
        return original.apply(this, parameters);
      };
    }
  });
  const workIn30Frames = async () => {
    const before = await page.evaluate(() => window.work);
    await frames(page, 30);
    return (await page.evaluate(() => window.work)) - before;
  };
  await game.open({ board: NEARLY });
  await expect.poll(workIn30Frames).toBe(0);
  await game.press("U");
  expect(await workIn30Frames()).toBeGreaterThan(0);
  await page.keyboard.press("p");
  await expect.poll(workIn30Frames).toBe(0);
  await page.keyboard.press("p");
  await game.press("L");
  await expect.poll(workIn30Frames).toBe(0);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN", deviceScaleFactor: 2 });

  test("the game is in Chinese, and all of its text is in the pixel font", async ({
    game,
    page,
  }) => {
    await game.open({ size: "2x2" });
    await game.win();
    await page.evaluate(() => document.fonts.ready);
    await expect(game.part("nickname")).toHaveText(/\p{Script=Han}{2}/u);
    const session = await page.context().newCDPSession(page);
    await session.send("DOM.enable");
    await session.send("CSS.enable");

    const families = new Set();
    for (const view of ["成绩", "统计", "闯关", "练功", "玩法", "每日", "设置"]) {
      await game.button(view).click();
      const { nodes } = await session.send("DOM.getFlattenedDocument", { depth: -1, pierce: true });
      const withText = new Set([
        ...nodes.filter((it) => it.nodeType === 3).map((it) => it.parentId),
        ...nodes.filter((it) => it.pseudoElements).map((it) => it.nodeId),
      ]);
      const answers = await Promise.all(
        [...withText].map((nodeId) => session.send("CSS.getPlatformFontsForNode", { nodeId })),
      );
      for (const font of answers.flatMap((it) => it.fonts)) families.add(font.familyName);
    }
    expect([...families]).toEqual(["Huarong Pixel"]);
  });
});

test("a host that sets the paper has its own colour, with no backdrop", async ({ game }) => {
  await game.host('<huarong-puzzle style="--huarong-paper: white"></huarong-puzzle>');
  await expect(game.element.locator("#backdrop")).toHaveCSS("height", "0px");
});

test("a browser's forced dark mode leaves the light theme alone", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open({ theme: "light" });
  await page.evaluate(() => document.fonts.ready);
  const { x, y, width, height } = await game.button("Hint").boundingBox();
  const face = () =>
    page.screenshot({ clip: { x: x + 4, y: y + 4, width: width - 8, height: height - 8 } });
  const before = await face();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await frames(page, 2);
  expect((await face()).equals(before)).toBe(true);
});

test("in forced colours the × has the colour of a button's text", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await game.open({ theme: "light", size: "99" });
  const colours = await game
    .button("Close")
    .evaluate((button) => [
      getComputedStyle(button, "::before").backgroundColor,
      getComputedStyle(button).color,
    ]);
  expect(colours[0]).toBe(colours[1]);
});
