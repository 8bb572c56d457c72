/** Runs in the page. Lists whatever is cut, out of reach, too small or on top of something else. */
export function findFaults(element, mayNotWrap) {
  const root = element.shadowRoot;
  const game = root.getElementById("game");
  const box = element.getBoundingClientRect();
  const isShown = (each) => each.checkVisibility({ visibilityProperty: true });
  const parts = [...root.querySelectorAll("button, h1, #time, #moves, #board, #bubble")].filter(
    (each) => isShown(each) && !each.closest("#sheet"),
  );
  const faults = game.scrollHeight > game.clientHeight ? ["it scrolls"] : [];
  const { offsetHeight, offsetWidth } = root.querySelector(".actions");
  if (mayNotWrap && offsetWidth >= 300 && offsetHeight > 60) faults.push("the buttons wrap");
  for (const part of parts) {
    const name = part.id || part.name || part.localName;
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    if (left < -0.5 || top < -0.5 || right > box.right + 0.5 || bottom > box.bottom + 0.5)
      faults.push(`${name} is off the edge`);
    if (part.id !== "board" && part.scrollWidth > part.clientWidth + 1)
      faults.push(`${name} is cut`);
    if (Number.parseFloat(getComputedStyle(part).fontSize) < 14)
      faults.push(`${name} has small text`);
    if (part.localName !== "button") continue;
    if (Math.min(width, height) < 43.5) faults.push(`${name} is small`);
    if (!part.contains(root.elementFromPoint(left + width / 2, top + height / 2)))
      faults.push(`${name} is covered`);
  }
  return faults;
}
