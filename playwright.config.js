import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browsers.js";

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
  timeout: 90_000,
  // No test is about speed, and two busy tabs on two cores can take over five seconds to open.
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions,
    serviceWorkers: "block",
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
  },
});
