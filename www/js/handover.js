// Plays the opening, and puts the app in its place once that has come.

import { progress } from "./download.js";
import { expectedLanguage, loadLanguage } from "./languages.js";
import { loadApp, loadAppScript, loadSuccessor } from "./loading.js";
import { startOpening } from "./opening.js";

/** @import { Mounted, Setting } from "./mount.js" */

/**
 * @param {Parameters<typeof startOpening>[0]} instance
 * @param {Setting} setting
 * @param {boolean | void} hasPlayed whether the database may have a game that a crash took from localStorage
 * @returns {Mounted} the opening, and then the app
 */
export function playUntilApp(instance, setting, hasPlayed) {
  const { root, options } = setting;
  let [isOpen, isLoading] = [true, false];
  let onBoard = () => {};
  const opening = startOpening(instance, setting, {
    wantApp,
    wantSolver: () =>
      loadAppScript()
        .then((app) => app.loadSolverLast(progress))
        .catch(() => {}),
    onBoard: () => onBoard(),
  });
  /** @type {Mounted} */
  let game = opening;

  /** @returns {Promise<void>} */
  async function wantApp() {
    if (isLoading) return;
    isLoading = true;
    try {
      // The whole language comes well before the app, and has the words for a nickname.
      loadLanguage(expectedLanguage(root.host).tag).then(opening.configure, () => {});
      await loadApp(root.host);
      await opening.calm();
      // Again, as the language may have changed, or another element may have crashed the app.
      const takeOver = await loadApp(root.host);
      replace(() => takeOver(setting, opening.handOver()));
    } catch {
      const mountSuccessor = await loadSuccessor(root.host).catch(opening.appFailed);
      isLoading = false;
      if (!mountSuccessor) return;
      // It finds the game in the store.
      replace(() => {
        opening.close();
        return mountSuccessor(root, options);
      });
    }
  }

  /**
   * @param {() => Mounted} next
   * @returns {void}
   */
  function replace(next) {
    if (!isOpen || game !== opening) return;
    try {
      game = next();
      Promise.resolve(game.start()).then(onBoard);
    } catch (cause) {
      options.onCrash(cause);
    }
  }

  return {
    start() {
      opening.start();
      // Only the app shows the server's table.
      if (hasPlayed || root.host.getAttribute("server")) wantApp();
      if (!opening.state()) return new Promise((resolve) => (onBoard = resolve));
    },
    state: () => game.state(),
    newGame: () => game.newGame(),
    configure: () => game.configure(),
    leave: () => game.leave(),
    close() {
      isOpen = false;
      game.close();
    },
  };
}
