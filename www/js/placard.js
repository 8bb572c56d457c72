// What the element shows while there is no game. It is the only text outside src/text, as it is
// needed when the wasm is not there.

const WORDS = {
  loading: ["Loading…", "正在加载…"],
  failed: [
    "The game could not load. Check your connection and reload the page. It needs a browser with WebAssembly.",
    "游戏加载失败，请检查网络后刷新页面。游戏需要浏览器支持 WebAssembly。",
  ],
};

/**
 * Shows a message above the element's own content, which is a host's fallback link.
 * @param {ShadowRoot} root
 * @param {keyof typeof WORDS} occasion
 * @returns {string} the message
 */
export function showPlacard(root, occasion) {
  const tag =
    root.host.getAttribute("lang") || navigator.languages.find((tag) => /^(zh|en)\b/i.test(tag));
  const text = WORDS[occasion][/^zh/i.test(tag ?? "") ? 1 : 0];
  const [placard, message, slot] = ["div", "p", "slot"].map((tag) => document.createElement(tag));
  placard.id = "placard";
  message.textContent = text;
  if (occasion !== "loading") {
    message.part.add("message");
    message.setAttribute("role", "alert");
  }
  placard.append(message, slot);
  root.replaceChildren(placard);
  return text;
}
