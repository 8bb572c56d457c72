// One small way to drive a tab, in each engine. `evaluate` runs in the frame that was entered last.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { chromium, expect, firefox, webkit } from "@playwright/test";
import { installed, launchOptions } from "../../scripts/browsers.js";

const VIEWPORT = { width: 1100, height: 800 };
const WEBDRIVER_KEYS = {
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function overPlaywright(engine, options) {
  const browser = await engine.launch(options);
  const page = await (await browser.newContext({ viewport: VIEWPORT })).newPage();
  let frame = page;
  return {
    async goto(url) {
      frame = page;
      await page.goto(url);
    },
    reload: () => page.reload(),
    async enterFrame() {
      frame = await (await page.$("iframe")).contentFrame();
    },
    evaluate: (run, argument) => frame.evaluate(run, argument),
    click: ({ x, y }) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Playwright drives only its own build of WebKit, so the system's is driven by plain WebDriver. */
async function systemWebKit() {
  const screen = spawn("Xvfb", "-displayfd 1 -nolisten tcp -screen 0 1280x1024x24".split(" "));
  const [display] = await once(screen.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${Number(`${display}`)}` };
  return overWebDriver(installed.webkit, { env, helpers: [screen] });
}

function oldFirefox() {
  const driver = installed["firefox-102"];
  const options = { binary: join(dirname(driver), "FirefoxApp/firefox"), args: ["-headless"] };
  return overWebDriver(driver, {
    capabilities: { alwaysMatch: { "moz:firefoxOptions": options } },
  });
}

async function overWebDriver(executable, { env, helpers = [], capabilities = {} }) {
  const port = await freePort();
  const server = spawn(executable, [`--port=${port}`, "--host=127.0.0.1"], {
    env,
    stdio: "ignore",
  });
  const stop = () => [server, ...helpers].map((child) => child.kill());
  process.once("exit", stop);

  let base = `http://127.0.0.1:${port}`;
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const headers = { "content-type": "application/json" };
    const response = await fetch(base + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  };
  await expect(() => send("/status")).toPass();
  base += `/session/${(await send("/session", { capabilities })).sessionId}`;
  await send("/window/rect", VIEWPORT);

  const act = (type, actions) => send("/actions", { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    enterFrame: () => send("/frame", { id: 0 }),
    evaluate: (run, argument = null) =>
      send("/execute/sync", { script: `return (${run})(arguments[0])`, args: [argument] }),
    click: ({ x, y }) =>
      act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    press: (key) =>
      act(
        "key",
        ["keyDown", "keyUp"].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key })),
      ),
    close: () => send("", undefined, "DELETE").finally(stop),
  };
}

export const DRIVERS = {
  chromium: () => overPlaywright(chromium, launchOptions),
  firefox: () =>
    overPlaywright(
      firefox,
      installed.firefox && { channel: "moz-firefox", executablePath: installed.firefox },
    ),
  "firefox-102": oldFirefox,
  webkit: () => (installed.webkit ? systemWebKit() : overPlaywright(webkit)),
};
