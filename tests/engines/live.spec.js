// One race, with an entrant in each engine.

import { isAvailable } from "../../scripts/browsers.js";
import { ARROWS } from "../browser/support/game.js";
import { expect, holdRace, PROJECTOR, podium, test } from "../browser/support/live.js";
import { solve } from "../browser/support/model.js";
import { DRIVERS } from "./drivers.js";

const ENGINES = Object.keys(DRIVERS).filter((it) => isAvailable(it) || process.env.CI);

const stateOf = (tab) => tab.evaluate(() => document.querySelector("huarong-puzzle")?.state);

/** Waits until something is in sight, and gives its middle. */
async function find(tab, selector) {
  const look = (it) => {
    const root = document.querySelector("huarong-puzzle")?.shadowRoot;
    const {
      x = 0,
      y = 0,
      width = 0,
      height = 0,
    } = root?.querySelector(it)?.getBoundingClientRect() ?? {};
    // A report has no picture of these tabs, so a failure must say what they showed.
    const dialogs = [...(root?.querySelectorAll("dialog[open]") ?? [])].map(
      (open) => open.outerHTML,
    );
    const seen = [navigator.userAgent, location.href, `fonts ${document.fonts.status}`, ...dialogs];
    const isReady = width > 0 && document.fonts.status === "loaded";
    return {
      obstacle: isReady ? "" : [`${it} is ${width} wide`, ...seen].join("\n"),
      middle: { x: x + width / 2, y: y + height / 2 },
    };
  };
  const obstacle = async () => (await tab.evaluate(look, selector)).obstacle;
  await expect.poll(obstacle, { timeout: 60_000 }).toBe("");
  return (await tab.evaluate(look, selector)).middle;
}

const tabs = [];
test.afterEach(() => Promise.all(tabs.splice(0).map((tab) => tab.close())));

test("every engine finishes a race, through a delay, a dead line and a reload", async ({
  server,
  network,
  visitor,
}) => {
  const [teacher, line] = await Promise.all([visitor(PROJECTOR), network(100)]);
  await teacher.visit(server.url);
  const code = await holdRace(teacher, "Engines", { minutes: 10 });
  for (const engine of ENGINES) {
    const tab = await DRIVERS[engine]();
    tabs.push(tab);
    await tab.goto(`${line.url}${code}`);
    await tab.click(await find(tab, "#room-join"));
    await expect(teacher.element.locator("#room-members li")).toHaveCount(tabs.length);
  }
  const names = await teacher.element.locator("#room-members bdi").allTextContents();
  await teacher.button("Start the race").click();
  for (const tab of tabs) await find(tab, "#own-place");
  const moves = solve((await stateOf(tabs[0])).board);

  line.cut();
  for (const tab of tabs) {
    for (const letter of moves.slice(0, -1)) await tab.press(ARROWS[letter]);
    await find(tab, "#race-trouble");
  }
  line.mend();
  for (const [index, tab] of tabs.entries()) {
    await tab.reload();
    await find(tab, "#own-place");
    await tab.press(ARROWS[moves.at(-1)]);
    if (index + 1 < tabs.length) {
      await expect(teacher.element.locator("#river-state")).toContainText(`${index + 1} finished`);
    }
  }
  await expect(podium(teacher)).toHaveText(names.slice(0, 3));
  for (const tab of tabs) await find(tab, "#room-podium bdi");
});
