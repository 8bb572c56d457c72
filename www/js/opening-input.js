// Passes pointers, keys and clicks to the opening's wasm.

/** As long as the two halves of a double tap may be apart. */
const DOUBLE_TAP_MS = 400;

/**
 * @param {Pick<typeof import("#opening"), "point" | "key" | "operate">} opening
 * @param {import("./mount.js").Setting & {
 *   page: ReturnType<typeof import("./opening-page.js").openingPage>,
 *   listen: (target: EventTarget, types: string, listener: (event: any) => unknown) => void,
 *   play: <T>(call: () => T) => T | undefined,
 *   wait: (control: [string, string]) => void,
 *   wantApp: () => void,
 *   pressed: () => string[] | undefined }} parts
 */
export function listenForInput(
  opening,
  { root, sight, page, listen, play, wait, wantApp, pressed },
) {
  const [game, board] = ["game", "board"].map(page.byId);
  /** @type {Set<number>} */
  const down = new Set();
  let [clickedName, clickedMs, pointedMs] = ["", -DOUBLE_TAP_MS, -1000];
  const isJustClicked = () => performance.now() - clickedMs < DOUBLE_TAP_MS;
  const input = {
    isTouched: false,
    /** Whether the player has used a pointer since they last pressed Tab. */
    isPointing: false,
    /** The second half of a double tap must not meet what the first has asked the app for. */
    isBusy: () => down.size > 0 || Boolean(pressed() && isJustClicked()),
  };

  function takeBoard() {
    input.isTouched = true;
    board.focus({ preventScroll: true });
  }

  /** @type {(event: PointerEvent) => boolean} */
  const mayScroll = (event) => game.hasAttribute("data-scrolls") && event.pointerType !== "mouse";

  /** @type {(event: PointerEvent, phase: number, samples?: PointerEvent[]) => void} */
  const point = (event, phase, samples) => {
    pointedMs = performance.now();
    const { left, top, width } = board.getBoundingClientRect();
    for (const { clientX, clientY, timeStamp } of samples?.length ? samples : [event]) {
      const [x, y] = [(clientX - left) / width, (clientY - top) / width];
      play(() => opening.point(event.pointerId, phase, x, y, width, timeStamp));
    }
  };

  listen(game, "focusin", () => setTimeout(wantApp));
  listen(game, "pointerdown", (/** @type {PointerEvent} */ event) => {
    input.isPointing = true;
    if (event.button === 0) down.add(event.pointerId);
  });
  // A press may end anywhere, and its click comes after that.
  listen(window, "pointerup pointercancel", ({ pointerId }) =>
    setTimeout(() => down.delete(pointerId)),
  );
  listen(board, "pointerdown", (/** @type {PointerEvent} */ event) => {
    // The board has just come out from under the cover that was tapped.
    if (event.button || mayScroll(event) || (clickedName === "resume" && isJustClicked())) return;
    board.setPointerCapture(event.pointerId);
    takeBoard();
    point(event, 0);
  });
  listen(board, "pointermove", (/** @type {PointerEvent} */ event) => {
    if (event.buttons) point(event, 1, event.getCoalescedEvents?.());
  });
  listen(board, "pointerup", (/** @type {PointerEvent} */ event) => {
    // The browser cancels a touch that scrolls, so one that ends was a tap.
    if (mayScroll(event)) {
      takeBoard();
      point(event, 0);
    }
    point(event, 2);
  });
  listen(board, "pointercancel", (event) => point(event, 3));
  listen(board, "contextmenu", (event) => event.preventDefault());

  listen(game, "click", ({ target, timeStamp, detail }) => {
    const button = target.closest("button:not([aria-disabled])");
    // Only assistive technology's click chooses a cell: a real press has moved its tile already.
    const index = page.cellIndex(target);
    if (button) {
      [clickedName, clickedMs] = [button.name, performance.now()];
      play(() => opening.operate(button.name, button.value, timeStamp));
      if (!button.clientWidth) takeBoard();
    } else if (index >= 0 && (!detail || performance.now() - pointedMs > 1000))
      play(() => opening.operate("cell", `${index}`, timeStamp));
  });

  listen(game, "keydown", (/** @type {KeyboardEvent} */ event) => {
    const { code, key, repeat, timeStamp } = event;
    const target = /** @type {Element} */ (event.target);
    if (key === "Tab") input.isPointing = false;
    if (!key || key === "Tab" || event.ctrlKey || event.altKey || event.metaKey) return;
    const focus = target.closest("#panel,button,a")
      ? input.isPointing
        ? 1
        : target.closest("#panel")
          ? 3
          : 2
      : 0;
    if (!sight.isBoardInSight()) return focus < 2 && sight.releaseFocus();
    const awaitsDialog = /^(open|show-players)/.test(`${pressed()}`);
    if (!play(() => opening.key(code, key, focus, repeat, awaitsDialog, timeStamp))) return;
    event.preventDefault();
    if (focus < 3) takeBoard();
  });

  listen(window, "paste", (/** @type {ClipboardEvent} */ event) => {
    const text = event.clipboardData?.getData("text");
    if (text && root.activeElement && !game.dataset.compact) wait(["paste", text]);
  });

  return input;
}
