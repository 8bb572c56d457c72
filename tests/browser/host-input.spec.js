import { readFileSync } from "node:fs";
import { fingers } from "./support/fingers.js";
import { expect, NEARLY, PHONE, test } from "./support/game.js";

const TYPES =
  "keydown keypress keyup pointerdown pointerup mousedown mouseup click touchstart touchmove touchend";
const LISTENER = `<p>Text</p><script>window.leaked = [];
  for (const type of "${TYPES}".split(" "))
    document.addEventListener(type, (event) => leaked.push(\`\${type} \${event.key ?? ""}\`.trim()));
</script>`;

const leaked = (page) => page.evaluate(() => window.leaked.splice(0));

test("the host hears none of the input that the game takes, and all the rest", async ({
  game,
  page,
}) => {
  await game.host(`${LISTENER}<huarong-puzzle board="${NEARLY}"></huarong-puzzle>`);
  const [from, to] = [await game.centreOf(4), await game.centreOf(6)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  await game.press("LD");
  await game.part("nickname").click();
  await page.getByRole("textbox").pressSequentially("s/f ?");
  await page.keyboard.press("Enter");
  await expect(game.part("nickname")).toHaveText("s/f ?");
  await game.button("Settings").press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  expect(await leaked(page)).toEqual([]);

  await game.board.press("/");
  expect(await leaked(page)).toEqual(["keydown /", "keypress /", "keyup /"]);
  await page.getByText("Text", { exact: true }).hover();
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  expect(await leaked(page)).toEqual(expect.arrayContaining(["pointerup", "mouseup"]));
});

test.describe("in a reveal.js deck", () => {
  test.use(PHONE);

  test("keys and swipes on the board move tiles, and not slides", async ({
    game,
    page,
    sites,
    origin,
  }) => {
    const [script, styles] = ["js", "css"].map((ending) =>
      readFileSync(`node_modules/reveal.js/dist/reveal.${ending}`),
    );
    const deck = `<style>${styles}</style><script src="reveal.js"></script>
      <script type="module" src="${origin}/huarong.js"></script>
      <div class="reveal"><div class="slides"><section>Before</section>
        <section><h2>Title</h2><huarong-puzzle layout="compact" board="${NEARLY}"></huarong-puzzle></section>
      <section>After</section></div></div>
      <script>Reveal.initialize({ width: 380, height: 700, transition: "none", scrollActivationWidth: 0 })</script>`;
    await page.goto(`${await sites.blog(deck, {}, { "reveal.js": script })}#/1`);
    await game.ready();
    const slide = () => page.evaluate(() => Reveal.getIndices().h);
    const finger = await fingers(page);
    async function swipeLeft({ x, y }) {
      await finger.down({ x, y });
      for (let step = 1; step <= 8; step += 1) await finger.move({ x: x - 10 * step, y });
      await finger.up();
    }

    const { x, y } = await game.centreOf(4);
    await page.touchscreen.tap(x, y);
    await swipeLeft(await game.centreOf(4));
    await game.press("R");
    expect([(await game.state()).moves, await slide()]).toEqual([3, 1]);
    const title = await page.getByRole("heading", { name: "Title" }).boundingBox();
    await swipeLeft({ x: 200, y: title.y + title.height / 2 });
    await expect.poll(slide).toBe(2);
  });
});
