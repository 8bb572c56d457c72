import { expect, Game, test } from "./support/game.js";

const POST = '<p style="height: 6000px">The rest of the post</p>';
const EMBEDS = {
  "an element": (origin) =>
    `<script type="module" src="${origin}/huarong.js"></script><huarong-puzzle layout="compact" size="4x4"></huarong-puzzle>`,
  "a frame": (origin) =>
    `<iframe width="360" height="400" src="${origin}/#size=4x4&layout=compact"></iframe>`,
};

for (const [kind, embed] of Object.entries(EMBEDS)) {
  test(`${kind} that is scrolled out of sight leaves the keys to the post`, async ({
    page,
    sites,
    origin,
  }) => {
    await page.goto(await sites.blog(embed(origin) + POST));
    const game = new Game(page, kind === "a frame" ? page.frameLocator("iframe") : page);
    await game.ready();
    const stage = await game.element.locator("#stage").boundingBox();
    const scrolled = () => page.evaluate(() => scrollY);

    // First only the buttons stay in view, and then nothing does. The focus is on the board, or on New.
    for (const top of [stage.y + stage.height + 2, 1000]) {
      for (const hasClickedNew of [false, true]) {
        await game.button("New").click();
        await game.board.focus();
        await game.start();
        if (hasClickedNew) await game.button("New").focus();
        const { board } = await game.state();
        await page.evaluate((y) => scrollTo(0, y), top);
        await expect.poll(async () => (await game.state()).status).toBe("paused");

        // In a frame, this one may only hand the focus back.
        await page.keyboard.press("Space");
        for (const key of ["Space", "ArrowDown"]) {
          const before = await scrolled();
          await page.keyboard.press(key);
          await expect.poll(scrolled).toBeGreaterThan(before);
        }
        expect(await game.state()).toMatchObject({ board, moves: 1, status: "paused" });
        await expect(async () => {
          await page.evaluate(() => scrollTo(0, 0));
          await game.element.evaluate(() => new Promise((done) => setTimeout(done, 100)));
          expect(await scrolled()).toBe(0);
        }).toPass();
      }
    }
  });
}
