// The game and the real server together.

import { withServer } from "../../cli/leaderboard.js";
import { expectNoViolations } from "./support/axe.js";
import { importFile, openBackups, saved } from "./support/backups.js";
import { NEARLY } from "./support/game.js";
import { expect, test } from "./support/server.js";
import { release } from "./support/sites.js";
import { RELEASE } from "./support/tags.js";

const embed = (site, attributes) =>
  `<script type="module" src="${site}huarong.js"></script><huarong-puzzle layout="compact" ${attributes}></huarong-puzzle>`;

test("two newcomers join with their first wins, and one races the other and leaves", async ({
  server,
  visitor,
}) => {
  // Two easy deals are too often the same board.
  const [ann, bo] = [await visitor(), await visitor()];
  await ann.visit(`${server.url}?size=3x3&deal=medium`);
  await ann.play();
  await expect(ann.place).toHaveText("Join the leaderboard");
  expect(server.command("list")).toContain("no such results");
  await ann.join("<b>Ann</b>");
  await expect(ann.place).toHaveText("No. 1 of 1 today");

  await bo.visit(`${server.url}?size=3x3&deal=medium`);
  await bo.play(1500);
  await bo.join("Bo");
  await expect(bo.place).toHaveText("No. 2 of 2 today");
  await bo.place.click();
  await bo.button("Race <b>Ann</b>").click();
  await expect(bo.element.locator("#rival-name")).toHaveText("<b>Ann</b>");
  await expect(bo.warning).toHaveText(/^No leaderboard: /);

  await bo.reload();
  await bo.button("Scores").click();
  await bo.element.locator("#tables").selectOption("3x3-medium");
  await bo.button("Listed as Bo: rename or leave").click();
  await bo.button("Leave the leaderboard").click();
  await bo.element.locator("#confirm-change").click();
  await expect(bo.element.locator("#people-count")).toHaveText("1 person");
  expect(await server.names("3x3-medium")).toEqual(["<b>Ann</b>"]);
  expect(await bo.page.context().cookies()).toEqual([]);
});

test("a win during an outage outlasts a reload, and is sent once", async ({ server, visitor }) => {
  const ann = await visitor({ serviceWorkers: "allow" });
  await ann.visit(server.url);
  await ann.play();
  await ann.join("Ann");
  await expect(ann.place).toHaveText(/^No\. 1/);
  await ann.page.evaluate(() => navigator.serviceWorker.ready);
  await server.stop();
  await ann.reload();
  await ann.play();
  await expect(ann.place).toHaveText("No connection. This win will be sent later.");
  await ann.reload();
  await server.start();
  // The game asks again at growing intervals.
  await expect.poll(() => server.command("list"), { timeout: 90_000 }).toMatch(/Ann\n.*Ann\n$/);
  await ann.button("Scores").click();
  await expect(ann.element.locator("#people-count")).toHaveText("1 person");
  expect(server.command("list").match(/Ann/g)).toHaveLength(2);
});

test("a result that is taken off with no connection goes after a reload", async ({
  server,
  visitor,
}) => {
  const ann = await visitor();
  await ann.visit(server.url);
  await ann.play();
  await ann.join("Ann");
  await expect(ann.place).toHaveText(/^No\. 1/);
  await ann.place.click();
  await ann.button(/^1, Ann, /).click();
  await ann.page.route("**/api/v1/**", (route) => route.abort());
  await ann.button("Take it off the leaderboard").click();
  await ann.element.locator("#confirm-change").click();
  await expect(
    ann.element.getByText("The result that you took off will go as soon as"),
  ).toBeVisible();
  expect(await server.names("first")).toEqual(["Ann"]);
  await ann.page.unroute("**/api/v1/**");
  await ann.reload();
  await expect.poll(() => server.names("first")).toEqual([]);
});

test("a server that never answers holds up neither the board nor the clock", async ({
  server,
  visitor,
}) => {
  const ann = await visitor();
  await ann.page.route("**/api/v1/**", () => {});
  await ann.visit(`${server.url}?size=3x2`);
  await ann.start();
  await expect(ann.part("time")).not.toHaveText(/^0:00/);
  await ann.win();
  await expect(ann.place).toBeHidden();
});

test("a first board counts though the server is slower than the game's files", async ({
  server,
  visitor,
}) => {
  const ann = await visitor();
  // The date stands still, so that a slow machine is still within the moment that this is allowed for.
  await ann.page.clock.setFixedTime(Date.now());
  let answer;
  const isLate = new Promise((resolve) => (answer = resolve));
  await ann.page.route("**/api/v1/**", (route) => isLate.then(() => route.continue()));
  await ann.visit(`${server.url}?size=3x3&deal=easy`);
  answer();
  await expect(ann.element.locator("#game")).toHaveAttribute("data-leaderboard");
  await ann.choose("Speed-solving");
  await ann.play();
  await ann.join("Ann");
  await expect(ann.button("No. 1 of 1 today")).toBeVisible();
});

test("a backup file moves a membership to another device", async ({ server, visitor }) => {
  const [phone, laptop] = [await visitor(), await visitor()];
  await phone.visit(server.url);
  await phone.play();
  await phone.join("Ann");
  await expect(phone.place).toHaveText(/^No\. 1/);
  await openBackups(phone);
  const file = await saved(phone, "Save a backup");

  await laptop.visit(server.url);
  await openBackups(laptop);
  await importFile(laptop.page, file);
  await expect(laptop.part("nickname")).toHaveText("Ann");
  await laptop.reload();
  await laptop.rename("Anna");
  await expect.poll(() => server.names("first")).toEqual(["Anna"]);
});

for (const [attributes, width] of [
  ['size="3x2"', 320],
  ['daily size="3x3"', 640],
  [`board="${NEARLY}" image="pond"`, 640],
]) {
  test(
    `a compact embed on another origin has the table of ${attributes}`,
    RELEASE,
    async ({ server, visitor, sites }) => {
      const { "index.html": _, ...files } = release();
      const post = await sites.blog(embed("./", `${attributes} server="${server.url}"`), {}, files);
      await server.stop();
      await server.start("--allow-origin", post);
      const reader = await visitor({ viewport: { width, height: 600 } });
      await reader.visit(post);
      await reader.play(100);
      await reader.join("Ann");
      await expect(reader.place).toHaveText(/^No\. 1 of 1/);

      const next = await visitor({ viewport: { width, height: 600 } });
      await next.visit(post);
      const leaders = next.element.locator("#compact-places");
      await expect(leaders).toContainText("Ann");
      await expect(leaders).toBeVisible({ visible: width > 600 });
      await next.button("Leaderboard").click();
      await expect(next.element.locator("#podium")).toContainText("Ann");
      await next.button("Close").click();
      await expect(next.board).toBeVisible();
      expect((await next.element.boundingBox()).height).toBe(400);
    },
  );
}

test("no URL can name a server, and without one only the game's files are asked for", async ({
  game,
  page,
  server,
  origin,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(`${request.method()} ${request.url()}`));
  await game.open({ size: "3x2", server: server.url });
  await game.win();
  await game.button("Scores").click();
  await expect(game.button("Everyone")).toBeHidden();
  const isOther = (it) => !it.startsWith(`GET ${origin}/`) || it.includes("/api/");
  expect(asked.filter((it) => isOther(it) && !it.includes("blob:"))).toEqual([]);
});

test("a page that a browser has kept learns of a new server", async ({
  server,
  visitor,
  sites,
}) => {
  const [site, ann] = [await sites.start(release()), await visitor({ serviceWorkers: "allow" })];
  await ann.visit(site.url);
  await ann.page.evaluate(() => navigator.serviceWorker.ready);

  site.files = Object.fromEntries(withServer(new Map(Object.entries(site.files)), server.url));
  await expect(async () => {
    await ann.reload();
    await ann.page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    expect(await ann.element.getAttribute("server")).toBe(server.url);
  }).toPass({ timeout: 60_000 });
});

test("the clock runs beside a tab that ticks only once a minute", async ({ game, page }) => {
  await page.clock.setFixedTime(new Date("2027-01-04T12:00:00Z"));
  await game.open({ size: "4x4" });
  await game.button("Daily").click();
  await game.board.focus();
  await game.start();
  await expect(game.part("time")).not.toHaveText(/^0:00/);
});

for (const [colorScheme, locale] of [
  ["light", "en-US"],
  ["dark", "zh-CN"],
]) {
  test(
    `the ${colorScheme} views fit the smallest phone, and axe finds nothing`,
    RELEASE,
    async ({ server, visitor }) => {
      for (const name of ["W".repeat(16), "月光小鱼", "Bo", "Cy"]) {
        const other = await visitor();
        await other.visit(server.url);
        await other.play();
        await other.join(name);
        await expect(other.place).toHaveText(/^No\./);
        await other.page.close();
      }
      const viewport = { width: 320, height: 548 };
      const ann = await visitor({ viewport, colorScheme, locale, reducedMotion: "reduce" });
      const check = async (selector) => {
        const control = ann.element.locator(selector).first();
        await expect(control).toBeInViewport({ ratio: 1 });
        await expectNoViolations(ann.page, selector);
        for (const id of ["#game", "#sheet"]) {
          const spare = await ann.element
            .locator(id)
            .evaluate((it) => it.scrollWidth - it.clientWidth);
          expect(spare).toBe(0);
        }
        await control.click();
      };
      await ann.visit(server.url);
      await ann.play(1500);
      await expect(ann.element.locator("#headline")).toBeInViewport({ ratio: 1 });
      await check("#card-place");
      await check("#member-confirm");
      await expect(ann.place).toHaveText(/5/);
      await check("#card-place");
      await check("#everyone-places [aria-current] button");
      await check("#watch-row");
    },
  );
}
