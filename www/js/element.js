import { Game } from "#bindings";
import { furnish } from "./looks.js";
import { Solver } from "./solver.js";
import { init } from "./wasm.js";

/** @import { HuarongPuzzle, State } from "../huarong.js" */

const TAG = "huarong-puzzle";

// The only text that is not in src/text: it is needed when the wasm is missing.
const WORDS = {
  en: {
    loading: "Loading…",
    failed:
      "The game could not load. Check your connection and reload the page. It needs a browser with WebAssembly.",
  },
  zh: {
    loading: "正在加载…",
    failed: "游戏加载失败，请检查网络后刷新页面。游戏需要浏览器支持 WebAssembly。",
  },
};

/**
 * Defines the element, unless another copy of this module has.
 * @returns {void}
 */
export function defineElement() {
  if (customElements.get(TAG)) return;

  /** @implements {HuarongPuzzle} */
  class Puzzle extends HTMLElement {
    static observedAttributes = ["size", "board", "lang", "theme"];

    #root = this.attachShadow({ mode: "open" });
    /** @type {Game | undefined} */
    #game;
    #isOpening = false;
    #solver = new Solver({
      onReply: (reply) => this.#game?.hear(reply),
      onFailure: () => this.#game?.solverFailed(),
    });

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
      if (!this.#game && !this.#isOpening) this.#open();
    }

    /** @returns {void} */
    disconnectedCallback() {
      // Later, so that moving the element keeps its game, and a listener may remove it mid-call.
      queueMicrotask(() => {
        if (this.isConnected) return;
        const game = this.#game;
        this.#game = undefined;
        game?.leave();
        game?.free();
        this.#solver.close();
      });
    }

    /** @returns {void} */
    attributeChangedCallback() {
      this.#game?.configure();
    }

    /** @returns {Promise<void>} */
    async #open() {
      furnish(this.#root);
      const tag = this.lang || navigator.languages.find((tag) => /^(zh|en)\b/i.test(tag));
      const words = /^zh/i.test(tag ?? "") ? WORDS.zh : WORDS.en;
      const status = /** @type {HTMLElement} */ (this.#root.getElementById("loading"));
      status.textContent = words.loading;
      this.#isOpening = true;
      try {
        await init();
        if (!this.isConnected) return;
        this.#game = new Game(this.#root, this.#solver);
      } catch {
        this.#root.replaceChildren(status);
        status.part.add("message");
        status.textContent = words.failed;
        this.#emit("huarong-error", { code: "load-failed", message: words.failed });
        return;
      } finally {
        this.#isOpening = false;
      }
      status.remove();
      this.#root.getElementById("game")?.removeAttribute("hidden");
      this.#game.start();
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
