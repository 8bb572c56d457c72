// What follows from where this module was loaded.

import { inTime, untilItWorks } from "./download.js";

/** Where `init` has its release's version, without a public name. */
export const VERSION_KEY = Symbol.for("huarong.version");

/** Whether this is in a hosted dist/, and not a copy that a bundler or the standalone page holds. */
const isHosted =
  IS_HOSTED_PAGE ||
  (/^https?:[^?#]*\/huarong\.js($|[?#])/.test(import.meta.url) &&
    !import.meta.url.includes("/node_modules/"));

/** Under another name, so that a bundler does not look for the files that are named beside it. */
const FOLDER = import.meta.url;

/**
 * @param {Element} element
 * @returns {string} the hosted game that links point to, or nothing
 */
export function homeOf(element) {
  const beside = isHosted ? new URL("index.html", FOLDER).href : "";
  const asked = element.getAttribute("home")?.trim();
  if (!asked) return beside;
  try {
    const { href } = new URL(asked, element.baseURI);
    // Any other scheme could run script from a link.
    return /^https?:/.test(href) ? href.split("#")[0] : beside;
  } catch {
    return beside;
  }
}

/**
 * One of the scripts that huarong.js loads. A browser remembers an import that has failed, so another
 * try asks by another URL.
 * @template T
 * @param {() => Promise<T>} load imports it in the way that a bundler can follow
 * @param {string} path
 * @param {() => Promise<unknown>} larger a download beside it. An import shows no progress, so on a slow line
 *   it counts as stalled only once that has ended.
 * @returns {() => Promise<T>} as from `untilItWorks`
 */
export function script(load, path, larger) {
  return untilItWorks(async (tries) => {
    const loading = tries && isHosted ? importAfresh(path) : load();
    await Promise.race([loading, larger()]);
    return inTime(loading);
  });
}

/**
 * A cache may keep huarong.js or the page after a redeploy has removed the files that it names. This loads the
 * host's present copy past the cache.
 * @returns {Promise<typeof import("../huarong.js")>}
 */
export async function importSuccessor() {
  if (isHosted && !import.meta.url.includes("?fresh")) {
    const successor = await inTime(importAfresh("huarong.js"));
    if (successor.init[VERSION_KEY] !== VERSION) return successor;
  }
  throw new Error("No newer copy");
}

/**
 * @param {string} path
 * @returns {Promise<any>}
 */
function importAfresh(path) {
  const url = new URL(path, FOLDER);
  url.search = `fresh=${Date.now()}`;
  return import(url.href);
}
