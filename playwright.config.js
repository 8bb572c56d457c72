import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browsers.js";

const WAIT_MS = 90_000;

export default defineConfig({
  projects: [
    { name: "blogs", testDir: "tests/blogs" },
    { name: "chromium", testDir: "tests/browser" },
    { name: "docs", testDir: "tests/docs" },
    { name: "engines", testDir: "tests/engines" },
    { name: "packages", testDir: "tests/packages" },
  ],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // No test is about speed. These only end a hang, so a slow, busy machine must stay well inside them.
  timeout: 300_000,
  expect: { timeout: WAIT_MS, toPass: { timeout: WAIT_MS } },
  reporter: "list",
  use: {
    launchOptions,
    serviceWorkers: "block",
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
  },
});
