import { rehearse, style } from "./looks.js";
import { loadMount } from "./mount.js";
import { showPlacard } from "./placard.js";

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
    #isReady = false;
    /** A game that crashes as it opens may be doing so on stored data, and then plays without. */
    #mayStore = true;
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
      // Later, so that the wasm starts to compile first.
      setTimeout(rehearse, 0, this.#root);
      const mount = await loadMount().catch(() => this.#fail("load-failed", "failed"));
      this.#isOpening = false;
      if (!mount || !this.isConnected) return;
      try {
        this.#game = mount(this.#root, { mayStore: this.#mayStore, onCrash: () => this.#crash() });
      } catch {
        return this.#crash();
      }
      this.#game.start();
      this.#departure.observe(this);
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

    /** @returns {void} */
    #crash() {
      this.#mayStore &&= this.#isReady;
      this.#close();
      this.#fail("crashed", "crashed", () => this.#open().then(() => this.focus()));
    }

    /**
     * @param {string} code
     * @param {"failed" | "crashed"} occasion
     * @param {() => void} [carryOn]
     * @returns {void}
     */
    #fail(code, occasion, carryOn) {
      this.#emit("huarong-error", { code, message: showPlacard(this.#root, occasion, carryOn) });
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
