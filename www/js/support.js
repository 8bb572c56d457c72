/**
 * Cascade layers came with Chrome 99 and Safari 15.4, and transform streams with Firefox 102. The
 * game uses neither, but they mark the oldest browsers that it is built for.
 * @returns {boolean}
 */
export function isSupported() {
  return "CSSLayerBlockRule" in window && "TransformStream" in window;
}
