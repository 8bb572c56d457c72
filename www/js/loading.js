// Downloads the opening and the app, once for all of a page's elements.

import { compile, file } from "./download.js";
import { hostThemes } from "./host-theme.js";
import { homeOf, importSuccessor, script } from "./hosting.js";
import { askedLanguage, expectedLanguage, languages, loadLanguage } from "./languages.js";
import { addSheet, parseCss, parseHtml } from "./template.js";

/** @import { Mount, Mounted, Setting } from "./mount.js" */

/** @typedef {typeof host} Host */

/** Where one copy of this module finds another's `loadMount`, without a public name. */
export const LOAD_MOUNT = Symbol.for("huarong.loadMount");

/** What only huarong.js can tell the app's script. */
const host = {
  homeOf,
  askedLanguage,
  languages,
  loadLanguage,
  hostThemes,
  addSheet,
  parseCss,
  parseHtml,
};

export const loadOpening = file(() => new URL(OPENING_FILE, import.meta.url), compile);
export const loadAppModule = file(() => new URL(APP_FILE, import.meta.url), compile);
export const loadAppScript = script(() => import("./app.js"), APP_SCRIPT, loadAppModule);

/**
 * @param {Element} element
 * @returns {Promise<Mount>} that of the release which has taken this one's place on the host
 */
export async function loadSuccessor(element) {
  return Reflect.get((await importSuccessor()).init, LOAD_MOUNT)(element);
}

/**
 * @param {Element} element
 * @returns {Promise<(setting: Setting, handover?: import("./opening.js").Handover) => Mounted>}
 */
export async function loadApp(element) {
  const { tag } = expectedLanguage(element);
  const [module, text] = [loadAppModule(), loadLanguage(tag)];
  const [app] = await Promise.all([loadAppScript().then((app) => app.prepare(host)), module, text]);
  return app(await module, { tag, text: await text });
}
