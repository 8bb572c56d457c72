/** @type {CSSStyleSheet | undefined} */
let sheet;

/**
 * Gives a shadow root the game's markup, style and font.
 * @param {ShadowRoot} root
 * @returns {void}
 */
export function furnish(root) {
  if (!sheet) {
    // A host's content security policy can block <style>, but not a constructed sheet.
    sheet = new CSSStyleSheet();
    sheet.replaceSync(GAME_CSS);
    loadFont();
  }
  root.adoptedStyleSheets = [sheet];
  root.innerHTML = GAME_HTML;
}

/**
 * Browsers ignore a font that is declared inside a shadow root.
 * @returns {void}
 */
function loadFont() {
  const url = new URL(FONT_FILE, import.meta.url);
  const font = new FontFace("Huarong Pixel", `url("${url}")`, { display: "swap" });
  document.fonts.add(font);
  // The system's font serves if this fails.
  font.load().catch(() => {});
}
