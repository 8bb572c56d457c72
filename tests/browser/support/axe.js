import axe from "axe-core";
import { expect } from "./game.js";

export async function expectNoViolations(page, view) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => {
    // Behind a dialog nothing can be reached, however much of it shows.
    const dialog = document
      .querySelector("huarong-puzzle")
      .shadowRoot.querySelector("dialog[open]");
    // What is half under the sticky title or foot is a scroll away, and not a small target.
    for (const part of dialog?.querySelectorAll(".title, .foot") ?? []) {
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
