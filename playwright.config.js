import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browsers.js";

const WAIT_MS = 15_000;
const RELEASE = /@release/;

export default defineConfig({
  // Those with long serial tests come first, so that the workers finish together.
  projects: [
    { name: "packages", testDir: "tests/packages" },
    { name: "engines", testDir: "tests/engines" },
    { name: "blogs", testDir: "tests/blogs" },
    { name: "sweeps", testDir: "tests/browser", grep: RELEASE },
    { name: "chromium", testDir: "tests/browser", grepInvert: RELEASE },
    { name: "docs", testDir: "tests/docs" },
  ],
  fullyParallel: true,
  forbidOnly: true,
  // On two cores, the third fills the time that the others spend waiting for a frame or a timer.
  workers: 3,
  // No test is about speed. These only end a hang, so a slow, busy machine must stay well inside them.
  // An expectation that waits for long work names a timeout of its own.
  timeout: 300_000,
  expect: { timeout: WAIT_MS, toPass: { timeout: WAIT_MS } },
  reporter: "list",
  use: {
    launchOptions,
    actionTimeout: 60_000,
    serviceWorkers: "block",
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
  },
});
