// Which themes suit the host's colours.

/**
 * Gives the name of the theme for the host's paper, and then for its page. A page is judged by its
 * text, whose colour is inherited and opaque, whatever picture lies behind it.
 * @param {ShadowRoot} root
 * @returns {string[]} either is empty where there is nothing to suit
 */
export function hostThemes(root) {
  const { backgroundColor, color } = getComputedStyle(
    /** @type {Element} */ (root.getElementById("probe")),
  );
  return [
    byLightness(backgroundColor, "dark", "light"),
    root.host.hasAttribute("data-own-page") ? "" : byLightness(color, "light", "dark"),
  ];
}

/**
 * @param {string} colour in any of CSS's forms, which only painting it can read
 * @param {string} ifDark
 * @param {string} ifLight
 * @returns {string} nothing, if it is mostly clear
 */
function byLightness(colour, ifDark, ifLight) {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context || !colour) return "";
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
  if (alpha < 128) return "";
  return 0.3 * red + 0.59 * green + 0.11 * blue < 140 ? ifDark : ifLight;
}
