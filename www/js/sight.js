// Keys must not work a game that has been scrolled out of sight. They are then the page's.

/** With less of it in view than this, nobody is playing the board. */
const LEAST_SHARE = 0.2;

/**
 * Unlike measuring, an observer also sees through the frames of other origins.
 * @param {ShadowRoot} root
 * @returns {{ isBoardInSight: () => boolean, stop: () => void }}
 */
export function watchSight(root) {
  let isBoardInSight = true;
  const board = new IntersectionObserver(
    (entries) => {
      isBoardInSight = (entries.at(-1)?.intersectionRatio ?? 1) >= LEAST_SHARE;
    },
    { threshold: LEAST_SHARE },
  );
  // Space would press a button that still had the focus, such as New.
  const element = new IntersectionObserver((entries) => {
    const focused = /** @type {HTMLElement | null} */ (root.activeElement);
    if (!entries.at(-1)?.isIntersecting && !focused?.closest("dialog")) focused?.blur();
  });
  // The game's own page has no post to scroll, and nothing there would give the focus back.
  if (!root.host.hasAttribute("data-own-page")) {
    board.observe(root.getElementById("stage") ?? root.host);
    element.observe(root.host);
  }
  return {
    isBoardInSight: () => isBoardInSight,
    stop() {
      board.disconnect();
      element.disconnect();
    },
  };
}
