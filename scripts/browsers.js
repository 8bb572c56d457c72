// Finds the browsers to test in. Run with an engine's name, it fails if that one is missing.
// Run with --start, it fails if Chromium does not start.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium, firefox, webkit } from "@playwright/test";

/**
 * @param {...(string | undefined)} candidates paths, or the names of commands
 * @returns {string | undefined} the path of the first that is there
 */
function find(...candidates) {
  const folders = ["", ...(process.env.PATH ?? "").split(delimiter)];
  const paths = candidates.flatMap((name) => (name ? folders.map((at) => join(at, name)) : []));
  return paths.find((path) => existsSync(path));
}

/**
 * The system's own build of each engine, where there is one. WebKit's is its WebDriver server, and
 * so is that of the oldest Firefox that the game runs in, which scripts/setup.sh installs.
 */
export const installed = {
  chromium: find(
    process.env.CHROMIUM,
    // The tests run faster in this than in the whole browser.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ),
  firefox: find(process.env.FIREFOX, "firefox-esr"),
  "firefox-102": find(join(process.env.HUARONG_TOOLS ?? "", "old-firefox/bin/geckodriver")),
  webkit: find("Xvfb") && find("WebKitWebDriver"),
};

/**
 * @param {keyof typeof installed} engine
 * @returns {boolean} whether the system has it, or Playwright has downloaded it
 */
export function isAvailable(engine) {
  const own = { chromium, firefox, webkit, "firefox-102": undefined }[engine];
  return Boolean(installed[engine] ?? find(own?.executablePath()));
}

export const launchOptions = {
  executablePath: installed.chromium,
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const asked = /** @type {keyof typeof installed | "--start"} */ (process.argv[2]);
  if (asked === "--start") await (await chromium.launch(launchOptions)).close();
  else process.exit(isAvailable(asked) ? 0 : 1);
}
