// What the element shows while there is no game. It is the only text outside src/text, as it is
// needed when the wasm is not there.

const WORDS = {
  loading: ["Loading…", "正在加载…"],
  failed: [
    "The game could not load. Check your connection and reload the page. It needs a browser with WebAssembly.",
    "游戏加载失败，请检查网络后刷新页面。游戏需要浏览器支持 WebAssembly。",
  ],
  crashed: ["The game hit a fault. Your results are safe.", "游戏出错了，你的成绩都还在。"],
  carryOn: ["Carry on", "继续"],
};

/**
 * Shows a message above the element's own content, which is a host's fallback link.
 * @param {ShadowRoot} root
 * @param {keyof typeof WORDS} occasion
 * @param {() => void} [carryOn] what a button under the message does
 * @returns {string} the message
 */
export function showPlacard(root, occasion, carryOn) {
  const tag =
    root.getElementById("game")?.lang ||
    root.host.getAttribute("lang") ||
    navigator.languages.find((tag) => /^(zh|en)\b/i.test(tag));
  const language = /^zh/i.test(tag ?? "") ? 1 : 0;
  const text = WORDS[occasion][language];
  const [placard, message, slot] = ["div", "p", "slot"].map((tag) => document.createElement(tag));
  placard.id = "placard";
  message.textContent = text;
  if (occasion !== "loading") {
    message.part.add("message");
    message.setAttribute("role", "alert");
  }
  placard.append(message, slot);
  if (carryOn) {
    const textContent = WORDS.carryOn[language];
    message.after(
      Object.assign(document.createElement("button"), { textContent, onclick: carryOn }),
    );
  }
  root.replaceChildren(placard);
  return text;
}
