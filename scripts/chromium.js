// Finds a Chromium to test in. Run directly, it fails if there is none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
);

export const executablePath = [
  process.env.CHROMIUM,
  ...onPath,
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  chromium.executablePath(),
].find((path) => path && existsSync(path));

if (process.argv[1] === fileURLToPath(import.meta.url) && !executablePath) process.exit(1);

export const launchOptions = {
  executablePath,
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
};
