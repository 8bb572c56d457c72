// Runs the opening's wasm in one element. The app does all this with web-sys, whose bindings would
// double the opening's download.

import { GAME_ATTRIBUTES } from "./attributes.js";
import { asLines, expectedLanguage, languages } from "./languages.js";
import { listenForInput } from "./opening-input.js";
import { DARK, openingPage } from "./opening-page.js";
import { openDatabase, ROWS, storage } from "./storage.js";
import { translate } from "./template.js";

/** @import { State } from "../huarong.js" */

/**
 * @typedef {object} Handover As src/web/handover.rs reads it.
 * @property {string[]} played
 * @property {string} onBoard
 * @property {number} [runningSinceMs]
 * @property {boolean} isTouched
 * @property {boolean} isPointing
 * @property {[name: string, value: string]} [pressed] the control that the app is to work
 */

const TICK_MS = 47;

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * Writes a value to the database as src/store does, so that it outlasts a crash.
 * @param {string} key
 * @param {string} value
 * @returns {Promise<void>}
 */
async function saveRow(key, value) {
  database ??= openDatabase();
  const transaction = (await database).transaction(ROWS, "readwrite");
  transaction.objectStore(ROWS).put(`${Date.now()}@${value}`, key);
  transaction.commit();
}

/**
 * @param {{ bindings: Omit<typeof import("#opening"), "default" | "initSync">, page: object }} instance
 * @param {import("./mount.js").Setting} setting
 * @param {{ wantApp: () => void, wantSolver: () => void, onBoard: () => void }} mount
 */
export function startOpening(
  { bindings: opening, page: imports },
  setting,
  { wantApp, wantSolver, onBoard },
) {
  const { root, options } = setting;
  const { host } = root;
  const page = openingPage(setting);
  const game = page.byId("game");
  const isPreview = host.hasAttribute("data-preview");
  const store = options.mayStore && !isPreview ? storage() : undefined;
  const listeners = new AbortController();
  const resizes = new ResizeObserver(fit);
  /** @type {Map<string, string>} */
  const played = new Map();
  /** @type {[type: string, detail: unknown][]} */
  const events = [];
  /** @type {State | undefined} */
  let state;
  /** @type {Handover["pressed"]} */
  let pressed;
  /** @type {"LoadFailed" | "NoStorage" | undefined} */
  let notice = store || isPreview || isCompact() ? undefined : "NoStorage";
  /** @type {Record<string, string>} */
  let phrases;
  let [request, handed, hasGame, frame, timer] = ["", "", false, 0, 0];

  /** @type {(method: string, ...values: unknown[]) => unknown} */
  const call = (method, ...values) => Reflect.get(imports, method)(...values);
  Object.assign(imports, page, {
    ask: call,
    measure: call,
    tell: call,
    /** @param {string} game */
    handed(game) {
      handed = game;
    },
    phrases: () => asLines(phrases),
    plural: (/** @type {string} */ count) => new Intl.PluralRules(game.lang).select(+count),
    keys: () => Object.keys(store ?? {}).join("\n"),
    stored: (/** @type {string} */ key) => store?.getItem(key) ?? "",
    /** @type {(key: string, value: string) => void} */
    store(key, value) {
      played.set(key, value);
      // The player has played on, so what they pressed before would now be a surprise.
      if (pressed && pressed[0] !== "sound") wait(undefined);
      if (store) saveRow(key, value).catch(() => {});
      try {
        value ? store?.setItem(key, value) : store?.removeItem(key);
      } catch {
        // The app tells the player of a store that is full.
      }
    },
    /** @type {(board: string, moves: number, elapsedMs: number, status: State["status"], hasMoved: boolean) => void} */
    report(board, moves, elapsedMs, status, hasMoved) {
      if (played.size > 0 && status !== state?.status) wantApp();
      state = { board, moves, elapsedMs, status };
      if (hasMoved) events.push(["move", state]);
    },
    /** @type {(start: string, solution: string, fragment: string) => void} */
    win(start, solution, fragment) {
      const link = page.fact("home") ? `${page.fact("home")}#${fragment}` : null;
      const [moves, timeMs] = [state?.moves, state?.elapsedMs];
      events.push([
        "solve",
        { start, solution, moves, timeMs, assisted: false, stars: null, link },
      ]);
    },
    /** @type {(name: string, value: string) => void} */
    defer: (name, value) => wait([name, value]),
  });
  const [high, low] = new BigUint64Array(crypto.getRandomValues(new Uint8Array(16)).buffer);
  // A ticket starts with the first of its ids.
  opening.begin(high, BigInt(/^\d+/.exec(`${host.getAttribute("data-ticket")}`)?.[0] ?? low));

  /**
   * Calls the wasm, and then does what follows. A host's listener may call back in, so events wait
   * until the wasm has returned.
   * @template T
   * @param {() => T} call
   * @returns {T | undefined}
   */
  function run(call) {
    if (listeners.signal.aborted) return undefined;
    try {
      const result = call();
      if (opening.tick()) timer ||= window.setTimeout(() => run(() => (timer = 0)), TICK_MS);
      return result;
    } catch (cause) {
      stop();
      console.error(cause);
      queueMicrotask(() => options.onCrash(cause));
      return undefined;
    } finally {
      const isIdle = !input.isTouched || state?.status === "solved";
      game.toggleAttribute("data-scrolls", isCompact() && isIdle);
      for (const [type, detail] of events.splice(0)) {
        host.dispatchEvent(
          new CustomEvent(`huarong-${type}`, { bubbles: true, composed: true, detail }),
        );
      }
    }
  }

  /** @type {typeof run} As `run`, for what may change the board. */
  function play(call) {
    frame ||= requestAnimationFrame(draw);
    return run(call);
  }

  /** @param {number} nowMs */
  function draw(nowMs) {
    const isAnimated = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    cancelAnimationFrame(frame);
    frame = run(() => opening.draw(nowMs, isAnimated)) ? requestAnimationFrame(draw) : 0;
  }

  function fit() {
    const [stage, ratio] = [page.byId("stage"), devicePixelRatio];
    run(() => {
      opening.shape(game.clientWidth, game.offsetWidth, game.clientHeight, ratio);
      const { left, top } = stage.getBoundingClientRect();
      opening.fit(left + scrollX, top + scrollY, stage.clientWidth, stage.clientHeight, ratio);
    });
    draw(performance.now());
  }

  /** @returns {boolean} */
  function isCompact() {
    return page.fact("layout") === "compact";
  }

  /** @returns {boolean} */
  function hasFailed() {
    return notice === "LoadFailed";
  }

  function configure() {
    if (listeners.signal.aborted) return;
    const language = expectedLanguage(host);
    const next = languages().find((other) => other !== language) ?? language;
    const asked = JSON.stringify(
      [...GAME_ATTRIBUTES, "data-link"].map((name) => host.getAttribute(name)),
    );
    phrases = language.phrases;
    // WebKit makes no click of a press whose text has been replaced under it.
    if (game.lang !== language.tag) translate(game, phrases);
    page.text("switch-language", next.phrases.ShortName);
    page.attribute("switch-language", "aria-label", next.phrases.SwitchTo);
    game.lang = language.tag;
    game.dataset.title = phrases.PageTitle;
    page.readFacts();
    run(() => {
      opening.restyle();
      if (asked === request) return showWait();
      [request, hasGame] = [asked, opening.open()];
      wait(undefined);
    });
    fit();
    if (hasGame) onBoard();
    // Someone who only scrolls past a compact embed is spared the download. After a failure the
    // player starts the next try, or their "Try again" might join one that is bound to fail.
    if (!isCompact() && !hasFailed()) setTimeout(wantApp);
  }

  /** @param {Handover["pressed"]} control that the app is to work, once it has come */
  function wait(control) {
    const [name] = control ?? [];
    if (name === "dismiss" || hasFailed()) notice = undefined;
    if (name !== "try-again") pressed = name === "dismiss" ? undefined : control;
    // Its download need not wait for the app's.
    if (pressed?.[1] === "hint") wantSolver();
    if (pressed || !hasGame) {
      page.announce(phrases.Downloading);
      wantApp();
    }
    showWait();
  }

  function showWait() {
    game.toggleAttribute("data-waiting", Boolean(pressed || !hasGame) && !hasFailed());
    page.text("message", notice ? phrases[notice] : "");
    page.byId("notice").hidden = !notice;
    page.byId("try-again").hidden = !hasFailed();
  }

  function stop() {
    listeners.abort();
    resizes.disconnect();
    clearTimeout(timer);
    cancelAnimationFrame(frame);
  }

  /** @type {(name: string, value?: string) => void} */
  const operate = (name, value = "") => play(() => opening.operate(name, value, 0));
  const leave = () => operate("leave");
  /** @type {(target: EventTarget, types: string, listener: (event: any) => unknown) => void} */
  const listen = (target, types, listener) => {
    for (const type of types.split(" "))
      target.addEventListener(type, listener, { capture: true, signal: listeners.signal });
  };
  const input = listenForInput(opening, {
    ...setting,
    page,
    listen,
    play,
    wait,
    wantApp,
    pressed: () => pressed,
  });
  listen(window, "pagehide freeze", leave);
  listen(window, "visibilitychange", () => (document.hidden ? leave() : configure()));
  listen(matchMedia(DARK), "change", configure);
  listen(page.byId("canvas"), "contextrestored", fit);
  listen(page.byId("full-game"), "click auxclick contextmenu", () => operate("full-game"));

  return {
    start() {
      configure();
      resizes.observe(page.byId("stage"));
      resizes.observe(game);
    },
    state: () => (run(() => true) && state ? { ...state } : undefined),
    newGame: () => operate("act", "new"),
    configure,
    leave,
    close() {
      leave();
      stop();
      setting.free();
    },
    /** @returns {Promise<void>} once no finger is down and no tile is sliding, so nothing is half done */
    async calm() {
      while (!listeners.signal.aborted && (frame || input.isBusy()))
        await new Promise((resolve) => setTimeout(resolve, TICK_MS));
    },
    /** @returns {Handover} */
    handOver() {
      const control = hasFailed() ? undefined : pressed;
      const runningSinceMs = opening.tick() ? performance.now() : undefined;
      opening.handOver();
      stop();
      if (page.byId("announcer").textContent?.startsWith(phrases.Downloading)) page.announce("");
      return {
        ...input,
        played: [...played.values()],
        onBoard: handed,
        runningSinceMs,
        pressed: control,
      };
    },
    /** A player who has a board and has asked for nothing more is left to play. */
    appFailed() {
      if (!game.hasAttribute("data-waiting")) return;
      notice = "LoadFailed";
      page.announce("");
      events.push(["error", { code: "load-failed", message: phrases[notice] }]);
      run(showWait);
    },
  };
}
