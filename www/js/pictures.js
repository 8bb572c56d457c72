// The addresses of pictures: the game's own art, and a host's.

import ART from "generated:art";
import { postOf } from "./venue.js";

/**
 * @param {string} name of a file of www/art, without its folder or ending
 * @returns {string}
 */
export function artUrl(name) {
  return ART[name]().href;
}

/**
 * Anyone can write the URL of the game's page, which must not have it contact another site.
 * @param {Element} element
 * @param {string} text its `image` attribute
 * @returns {string | undefined}
 */
export function pictureUrl(element, text) {
  try {
    const post = new URL(postOf(element) ?? "", element.baseURI);
    const { href, origin, protocol } = new URL(text, post);
    const isOwn = origin === location.origin && /^https?:/.test(protocol);
    return isOwn || !element.hasAttribute("data-from-url") ? href : undefined;
  } catch {
    // The browser will fail to load it, and that is reported.
    return "data:,";
  }
}

/**
 * @param {Element} element
 * @param {string} home the hosted game
 * @returns {string} those that show its picture in the hosted game, each with `&` after it
 */
export function pictureParameters(element, home) {
  const text = element.getAttribute("image")?.trim() ?? "";
  const image = /^\w*$/.test(text) ? text : (pictureUrl(element, text) ?? "");
  const [, , site] = image.split("/");
  if (!image || (image.includes(":") && site !== home.split("/")[2])) return "";
  const numbers = element.getAttribute("numbers")?.trim();
  return `${new URLSearchParams(numbers ? { image, numbers } : { image })}&`;
}
