// Whole live races against the real server.

import { stripVTControlCharacters } from "node:util";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { launchOptions } from "../../scripts/browsers.js";
import { expectNoViolations } from "./support/axe.js";
import {
  crowd,
  expect,
  holdRace,
  joinAs,
  PROJECTOR,
  podium,
  racing,
  row,
  scanAndJoin,
  test,
} from "./support/live.js";
import { RELEASE } from "./support/tags.js";

const args = [...(launchOptions.args ?? []), "--host-resolver-rules=MAP classroom.test 127.0.0.1"];
test.use({ launchOptions: { ...launchOptions, args } });

const lane = (person, name) => person.element.locator("#river li", { hasText: name });
const boatAt = async (person, name) => (await lane(person, name).locator("i").boundingBox()).x;

async function scan({ page }) {
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  return jsQR(data, width, height);
}

async function confirm(person, button) {
  await person.button(button).click();
  await person.element.locator("#confirm-change").click();
}

test("a class races twice, with reloads, a late arrival and a restart of the server", async ({
  server,
  visitor,
}) => {
  const [teacher, ann, bo, cy] = await Promise.all(
    [PROJECTOR, {}, {}, {}].map((it) => visitor(it)),
  );
  await teacher.visit(server.url);
  const code = await holdRace(teacher, "Class <b>3</b>", { minutes: 10 });
  const { data, location } = await scan(teacher);
  expect(location.bottomLeftCorner.y - location.topLeftCorner.y).toBeGreaterThan(380);
  await ann.visit(data);
  await expectNoViolations(ann.page, "name");
  await joinAs(ann, "<i>Ann");
  await bo.visit(server.url);
  await bo.mode.click();
  await bo.button("Join a race").click();
  await bo.page.keyboard.type(`${code}\n`);
  await joinAs(bo, "Bo");
  await teacher.reload();
  await expect(teacher.element.locator("#room-members bdi")).toHaveText(["<i>Ann", "Bo"]);
  await expectNoViolations(teacher.page, "lobby");

  await teacher.button("Start the race").dblclick();
  const start = await boatAt(teacher, "Bo");
  const rest = await row(bo, 1);
  await expect.poll(() => boatAt(teacher, "Bo")).toBeGreaterThan(start + 500);
  await expect(bo.element.locator("#own-place")).toHaveText("No. 1 of 2");
  await expectNoViolations(bo.page, "board");
  await bo.reload();
  await racing(bo);
  await bo.press(rest);
  await expect(lane(teacher, "Bo")).toContainText(/No\. 1 · \d:\d\d\.\d\d/);
  await expectNoViolations(teacher.page, "race");
  await scanAndJoin(cy, server.url, code, "Cy");
  await expect(cy.element.locator("#river-state")).toContainText("You are in the next round.");
  await row(ann, 1);
  await expect.poll(() => boatAt(teacher, "Ann")).toBeGreaterThan(start + 500);
  await confirm(teacher, "End the race");
  for (const person of [teacher, ann, bo, cy]) {
    await expect(podium(person)).toHaveText(["Bo", "<i>Ann"]);
  }
  await expectNoViolations(ann.page, "podium");

  await server.stop();
  await expect(teacher.element.locator("#room-trouble")).toBeVisible();
  await server.start();
  await teacher.button("Again").click();
  for (const person of [cy, bo, ann]) {
    await row(person);
    await expect(person.element.locator("#room-dialog")).toBeVisible();
  }
  await teacher.button("Overall").click();
  await expect(teacher.element.locator("#room-podium span")).toHaveText([
    "4 pts",
    "3 pts",
    "2 pts",
  ]);
  await teacher.button("Save").click();
  const [download] = await Promise.all([
    teacher.page.waitForEvent("download"),
    teacher.button("Save as CSV").click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/\.csv$/);
  expect(server.command("list")).toContain("no such results");

  await confirm(ann, "Leave");
  await expect(ann.page).not.toHaveURL(/room/);
  await ann.reload();
  await expect(ann.board).toBeVisible();
  await expect(ann.element.locator("#room-dialog")).toBeHidden();
});

test(
  "two friends race on small phones, over a slow line and one that goes dead",
  RELEASE,
  async ({ network, visitor }) => {
    const small = { viewport: { width: 320, height: 548 }, hasTouch: true };
    const [ann, bo, slow, flaky] = await Promise.all([
      visitor(small),
      visitor(small),
      network(300),
      network(),
    ]);
    await ann.visit(slow.url);
    const code = await holdRace(ann, "", { minutes: 10 });
    await ann.button("I'm racing too").click();
    await joinAs(ann, "Ann");
    await scanAndJoin(bo, flaky.url, code, "Bo");
    await expect(ann.button("Remove Bo")).toBeInViewport();
    await ann.button("Start the race").click();
    await racing(bo);
    const game = bo.element.locator("#game");
    expect(await game.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
    await expect(bo.element.locator("#own-river")).toBeInViewport({ ratio: 1 });

    flaky.cut();
    await row(bo);
    await expect(bo.element.locator("#race-trouble")).toBeVisible();
    await row(ann);
    await expect(ann.element.locator("#river-state")).toContainText("1 finished, 1 still racing.");
    flaky.mend();
    for (const person of [ann, bo]) await expect(podium(person)).toHaveText(["Ann", "Bo"]);
    await expect(ann.button("Again")).toBeInViewport({ ratio: 1 });
  },
);

test(
  "a projector shows all of 50 boats at once, and the leaders of more",
  RELEASE,
  async ({ server, visitor }) => {
    const teacher = await visitor(PROJECTOR);
    for (const [count, shown] of [
      [50, 50],
      [60, 20],
    ]) {
      await teacher.visit(server.url);
      const code = await holdRace(teacher, "Hall", { minutes: 10 });
      const names = Array.from({ length: count }, (_, index) => `欢乐の飞鱼 ${index}`);
      const pupils = await crowd(await visitor(), server, code, names);
      await expect(teacher.element.locator("#room-members li")).toHaveCount(count);
      await expect(teacher.element.locator("#room-members li").last()).toBeInViewport();
      await teacher.button("Start the race").click();
      await expect(teacher.element.locator("#room-dialog")).toHaveAttribute("data-page", "race");
      await pupils.slide();
      const labels = teacher.element.locator("#river bdi");
      await expect(labels).toHaveCount(shown);
      await expect(labels.last()).toBeInViewport({ ratio: 1 });
      const isLegible = (it) =>
        Number.parseFloat(getComputedStyle(it).fontSize) >= 16 && it.scrollWidth <= it.clientWidth;
      expect(await labels.last().evaluate(isLegible)).toBe(true);
      await confirm(teacher, "Leave");
    }
  },
);

test(
  "a classroom's server prints its QR code, and a race needs no https",
  RELEASE,
  async ({ server, visitor }) => {
    await server.stop();
    await server.start("--classroom", "--host", "127.0.0.1");
    const lines = stripVTControlCharacters(server.printed).split("\n").slice(1, -1);
    const side = 4 * lines[0].length;
    const pixel = (_, index) => {
      const [x, y] = [Math.floor(index / 4) % side, Math.floor(index / 4 / side)];
      return (y % 8 < 4 ? "█▀" : "█▄").includes(lines[y >> 3][x >> 2]) ? 0 : 255;
    };
    const picture = Uint8ClampedArray.from({ length: 4 * side * side }, pixel);
    expect(jsQR(picture, side, side).data).toBe(server.url);

    // The teacher's own way to the server is no use to a tablet, so the code has the printed one.
    const teacher = await visitor(PROJECTOR);
    await teacher.visit(server.url.replace("127.0.0.1", "localhost"));
    const code = await holdRace(teacher, "Class", { minutes: 10 });
    expect((await scan(teacher)).data).toBe(`${server.url}#room=${code}`);
    const pupil = await visitor();
    await pupil.visit(`${server.url.replace("127.0.0.1", "classroom.test")}${code}`);
    expect(await pupil.page.evaluate(() => isSecureContext)).toBe(false);
    await joinAs(pupil, "Ann");
    await teacher.button("Start the race").click();
    await row(pupil);
    await expect(podium(teacher)).toHaveText(["Ann"]);
  },
);
