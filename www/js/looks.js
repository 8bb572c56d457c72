/** @type {CSSStyleSheet | undefined} */
let sheet;
/** @type {HTMLTemplateElement | undefined} */
let markup;

/**
 * Gives a shadow root the styles, which also reserve the game's space.
 * @param {ShadowRoot} root
 * @returns {void}
 */
export function style(root) {
  if (!sheet) {
    // A host's content security policy can block <style>, but not a constructed sheet.
    sheet = new CSSStyleSheet();
    sheet.replaceSync(GAME_CSS);
  }
  root.adoptedStyleSheets = [sheet];
}

/**
 * Replaces a shadow root's content with the game's markup.
 * @param {ShadowRoot} root
 * @returns {void}
 */
export function furnish(root) {
  if (!markup) {
    const template = document.createElement("template");
    template.innerHTML = trusted(GAME_HTML);
    markup = template;
    loadFont();
  }
  style(root);
  root.replaceChildren(markup.content.cloneNode(true));
}

/**
 * A host may require Trusted Types. One that only limits their names takes plain text.
 * @param {string} html
 * @returns {string}
 */
function trusted(html) {
  try {
    return trustedTypes.createPolicy("huarong", { createHTML: String }).createHTML(html);
  } catch {
    return html;
  }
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
