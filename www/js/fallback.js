// What the element shows while there is no game. The build copies its few phrases from every
// language into this script, as they are needed when nothing else has loaded.

import LANGUAGES from "generated:languages";
import { expectedLanguage } from "./languages.js";
import { fill } from "./template.js";

/**
 * Shows a message above the element's own content, which is a host's fallback link.
 * @param {ShadowRoot} root
 * @param {FallbackPhrase} phrase
 * @param {{ label: FallbackPhrase, run: () => void, detail?: unknown }} [remedy] a button for a fault
 * @returns {string} the message
 */
export function showFallback(root, phrase, remedy) {
  const shownTag = root.getElementById("game")?.lang;
  const { phrases } = LANGUAGES.find(({ tag }) => tag === shownTag) ?? expectedLanguage(root.host);
  const [fallback, message, button, detail, slot] = ["div", "p", "button", "pre", "slot"].map(
    (tag) => document.createElement(tag),
  );
  fallback.id = "fallback";
  message.textContent = phrases[phrase];
  fallback.append(message, slot);
  if (remedy) {
    message.part.add("message");
    message.setAttribute("role", "alert");
    message.after(
      Object.assign(button, { textContent: phrases[remedy.label], onclick: remedy.run }),
    );
    if (IS_DEV)
      button.after(
        Object.assign(detail, { textContent: `${remedy.detail}`, style: "white-space: pre-wrap" }),
      );
  }
  fill(root, fallback);
  return phrases[phrase];
}
