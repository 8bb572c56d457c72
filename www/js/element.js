import { ATTRIBUTES } from "./attributes.js";
import { showFallback } from "./fallback.js";
import { isolate } from "./isolate.js";
import { loadMount } from "./mount.js";
import { isSupported } from "./support.js";

/** @import { HuarongPuzzle, State } from "../huarong.js" */
/** @import { Mounted } from "./mount.js" */

const TAG = "huarong-puzzle";
/** A compact game starts to load this far from the viewport. */
const NEAR = "400px";

/**
 * Defines the element, unless another copy of this module has.
 * @returns {void}
 */
export function defineElement() {
  if (customElements.get(TAG)) return;

  /** @implements {HuarongPuzzle} */
  class Puzzle extends HTMLElement {
    static observedAttributes = [...ATTRIBUTES, "data-link"];

    #root = this.attachShadow({ mode: "open" });
    /** @type {Mounted | undefined} */
    #game;
    #isOpening = false;
    #isReady = false;
    #awaitsGame = false;
    /** A game that crashes as it opens may be doing so on stored data, and then plays without. */
    #mayStore = true;
    #approach = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting && this.#open(),
      { rootMargin: NEAR },
    );
    #departure = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting || this.#game?.leave(),
    );

    constructor() {
      super();
      isolate(this);
    }

    /** @returns {State | undefined} */
    get state() {
      return this.#awaitsGame ? undefined : this.#game?.state();
    }

    /** @returns {void} */
    newGame() {
      this.#game?.newGame();
    }

    /**
     * @override
     * @param {FocusOptions} [options]
     * @returns {void}
     */
    focus(options) {
      this.#root.getElementById("board")?.focus(options);
    }

    /** @returns {void} */
    connectedCallback() {
      if (this.#game) return;
      if (!isSupported()) {
        const message = showFallback(this.#root, "TooOld");
        this.#emit("huarong-error", { code: "load-failed", message });
        return;
      }
      showFallback(this.#root, "Downloading");
      if (/^compact$/i.test(this.getAttribute("layout") ?? "")) this.#approach.observe(this);
      else this.#open();
    }

    /** @returns {void} */
    disconnectedCallback() {
      // Later, so that moving the element keeps its game, and a listener may remove it mid-call.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#approach.disconnect();
        this.#close();
        this.#root.replaceChildren();
      });
    }

    /** @returns {void} */
    attributeChangedCallback() {
      this.#game?.configure();
    }

    /** @returns {Promise<void>} */
    async #open() {
      this.#approach.disconnect();
      if (this.#game || this.#isOpening) return;
      this.#isOpening = true;
      const mount = await loadMount(this).catch((cause) =>
        this.#fail("load-failed", "GameLoadFailed", "TryAgain", cause),
      );
      this.#isOpening = false;
      if (!mount || !this.isConnected) return;
      try {
        this.#game = mount(this.#root, {
          mayStore: this.#mayStore,
          onCrash: (cause) => this.#crash(cause),
        });
      } catch (cause) {
        return this.#crash(cause);
      }
      const game = this.#game;
      const arrival = game.start();
      this.#awaitsGame = Boolean(arrival);
      if (arrival) await arrival;
      if (this.#game !== game) return;
      this.#awaitsGame = false;
      this.#departure.observe(this.#root.getElementById("stage") ?? this);
      // A game that has crashed has no state.
      this.#isReady = this.state !== undefined;
      if (this.#isReady) this.#emit("huarong-ready");
    }

    /** @returns {void} */
    #close() {
      const game = this.#game;
      this.#game = undefined;
      this.#isReady = false;
      this.#departure.disconnect();
      game?.close();
    }

    /**
     * @param {unknown} cause
     * @returns {void}
     */
    #crash(cause) {
      this.#mayStore &&= this.#isReady;
      this.#close();
      this.#fail("crashed", "Crashed", "CarryOn", cause);
    }

    /**
     * @param {string} code
     * @param {FallbackPhrase} phrase
     * @param {FallbackPhrase} label of the button that opens the game again
     * @param {unknown} detail
     * @returns {void}
     */
    #fail(code, phrase, label, detail) {
      const run = () => {
        showFallback(this.#root, "Downloading");
        this.#open().then(() => this.focus());
      };
      const message = showFallback(this.#root, phrase, { label, run, detail });
      this.#emit("huarong-error", { code, message });
    }

    /**
     * @param {string} type
     * @param {unknown} [detail]
     * @returns {void}
     */
    #emit(type, detail) {
      this.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
    }
  }

  customElements.define(TAG, Puzzle);
}
