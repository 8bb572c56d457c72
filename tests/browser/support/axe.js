import axe from "axe-core";
import { expect } from "./game.js";

export async function expectNoViolations(page, view) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => {
    // Behind a dialog nothing can be reached, however much of it shows.
    const root = document.querySelector("huarong-puzzle").shadowRoot;
    const dialog = root.querySelector("dialog[open]");
    // What is half under a sticky title, foot or row is a scroll away, and not a small target.
    const sticky = "[open] :is(.title, .foot), #everyone-step, #everyone-places > [aria-current]";
    for (const part of root.querySelectorAll(sticky)) {
      part.style.setProperty("position", "static");
    }
    const rules = { "target-size": { enabled: true } };
    return window.axe.run(dialog ?? document, {
      iframes: false,
      rules,
      resultTypes: ["violations"],
    });
  });
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`),
      view,
    )
    .toEqual([]);
}
