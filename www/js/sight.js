// Keys must not work a game that has been scrolled out of sight. They are then the page's.

/** With less of it in view than this, nobody is playing the board. */
const LEAST_SHARE = 0.2;

/**
 * @typedef {object} Sight
 * @property {() => boolean} isBoardInSight
 * @property {() => void} releaseFocus gives the keys back to the page round the game
 * @property {() => void} stop
 */

/**
 * Unlike measuring, an observer also sees through the frames of other origins.
 * @param {ShadowRoot} root
 * @returns {Sight}
 */
export function watchSight(root) {
  let isBoardInSight = true;

  /** @returns {void} */
  function releaseFocus() {
    const focused = /** @type {HTMLElement | null} */ (root.activeElement);
    if (!focused || focused.closest("dialog")) return;
    // Space does not scroll a post while the focus is anywhere in its frame.
    if (root.host.hasAttribute("data-from-url") && document.hasFocus()) parent.focus();
    focused.blur();
  }

  const board = new IntersectionObserver(
    (entries) => {
      const wasInSight = isBoardInSight;
      isBoardInSight = (entries.at(-1)?.intersectionRatio ?? 1) >= LEAST_SHARE;
      if (wasInSight && !isBoardInSight && root.activeElement?.closest("#board")) releaseFocus();
    },
    { threshold: LEAST_SHARE },
  );
  // Space would press a button that still had the focus, such as New.
  const element = new IntersectionObserver(
    (entries) => entries.at(-1)?.isIntersecting || releaseFocus(),
  );
  // The game's own page has no post to scroll, and nothing there would give the focus back.
  if (!root.host.hasAttribute("data-own-page")) {
    board.observe(root.getElementById("stage") ?? root.host);
    element.observe(root.host);
  }
  return {
    isBoardInSight: () => isBoardInSight,
    releaseFocus,
    stop() {
      board.disconnect();
      element.disconnect();
    },
  };
}
