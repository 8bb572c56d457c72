// Keeps the input that the game takes from the host's shortcuts and gestures. The rest goes on.

const PRESSABLE = "dialog,button,input,#board";
/** A finger here is the page's. */
const SCROLLING_BOARD = "[data-scrolls] #board";

/**
 * Listeners on the element itself still hear everything.
 * @param {HTMLElement} element
 * @returns {void}
 */
export function isolate(element) {
  /** @type {Set<string>} */
  const takenKeys = new Set();
  let isPressTaken = false;

  /** @type {(event: Event, selector: string) => boolean} */
  const isIn = (event, selector) =>
    event.target === element &&
    Boolean(/** @type {Element} */ (event.composedPath()[0]).closest(selector));

  /** @type {(types: string, isTaken: (event: KeyboardEvent & PointerEvent) => boolean) => void} */
  const keep = (types, isTaken) => {
    /** @type {(event: any) => unknown} */
    const listener = (event) => isTaken(event) && event.stopPropagation();
    for (const type of types.split(" "))
      element.addEventListener(type, listener, { passive: true });
  };

  keep("keydown", (event) => {
    const users = /^( |Enter)$/.test(event.key) ? "dialog,input,button,a" : "dialog,input";
    const isTaken = event.defaultPrevented || isIn(event, users);
    takenKeys[isTaken ? "add" : "delete"](event.code);
    return isTaken;
  });
  keep("keypress keyup", (event) => takenKeys.has(event.code));
  keep("click dblclick", (event) => isIn(event, PRESSABLE));
  keep("wheel copy paste", (event) => event.defaultPrevented || isIn(event, "dialog"));

  // A drag that began elsewhere stays the host's as it crosses the game.
  element.addEventListener("pointerenter", () => {
    isPressTaken = false;
  });
  keep("pointerdown", (event) => {
    const mayScroll = event.pointerType !== "mouse" && isIn(event, SCROLLING_BOARD);
    isPressTaken = isIn(event, PRESSABLE) && !mayScroll;
    return isPressTaken;
  });
  keep("pointerup mousedown mouseup touchstart touchmove touchend", () => isPressTaken);
  keep("pointermove mousemove", (event) => isPressTaken && event.buttons > 0);
}
