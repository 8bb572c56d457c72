// What follows from where this module was loaded.

import { inTime } from "./download.js";

/** Whether this is huarong.js in a hosted dist/, and not a copy that a bundler or a page holds. */
const isHosted =
  /^https?:[^?#]*\/huarong\.js($|[?#])/.test(import.meta.url) &&
  !import.meta.url.includes("/node_modules/");

/**
 * @param {Element} element
 * @returns {string} the hosted game that links point to, or nothing
 */
export function homeOf(element) {
  const beside = isHosted ? import.meta.url.replace(/huarong\.js($|[?#].*)/, "index.html") : "";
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
 * A cache may keep huarong.js after a redeploy has removed the files that it names. This loads the
 * host's present copy past the cache.
 * @returns {Promise<typeof import("../huarong.js")>}
 */
export async function importSuccessor() {
  const url = new URL(import.meta.url);
  if (!isHosted || url.searchParams.has("fresh")) throw new Error("There is no newer copy.");
  url.search = `fresh=${Date.now()}`;
  const successor = await inTime(import(url.href));
  await successor.init();
  return successor;
}
