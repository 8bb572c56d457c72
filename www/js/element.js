import { style } from "./looks.js";
import { mount } from "./mount.js";
import { showPlacard } from "./placard.js";
import { init } from "./wasm.js";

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
    static observedAttributes = ["size", "board", "lang", "theme", "layout", "home", "data-link"];

    #root = this.attachShadow({ mode: "open" });
    /** @type {Mounted | undefined} */
    #game;
    #isOpening = false;
    #approach = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting && this.#open(),
      { rootMargin: NEAR },
    );
    #departure = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting || this.#game?.leave(),
    );

    /** @returns {State | undefined} */
    get state() {
      return this.#game?.state();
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
      style(this.#root);
      showPlacard(this.#root, "loading");
      if (/^compact$/i.test(this.getAttribute("layout") ?? "")) this.#approach.observe(this);
      else this.#open();
    }

    /** @returns {void} */
    disconnectedCallback() {
      // Later, so that moving the element keeps its game, and a listener may remove it mid-call.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#approach.disconnect();
        this.#departure.disconnect();
        const game = this.#game;
        this.#game = undefined;
        game?.close();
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
      try {
        await init();
        if (!this.isConnected) return;
        this.#game = mount(this.#root);
      } catch {
        const message = showPlacard(this.#root, "failed");
        this.#emit("huarong-error", { code: "load-failed", message });
        return;
      } finally {
        this.#isOpening = false;
      }
      this.#game.start();
      this.#departure.observe(this);
      this.#emit("huarong-ready");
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
