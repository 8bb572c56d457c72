// A speed-solver's year: 110,000 results with their replays.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { middle } from "../median.js";
import { circuit, hammer, press, tabMs } from "./hands.js";
import { inMs, metrics, newProfile, newTab, open, report } from "./harness.js";
import { backupOf, storedResults } from "./samples.js";

/** @import { BrowserContext, Page } from "@playwright/test" */
/** @import { Tab } from "./harness.js" */

const RESULTS = 110_000;
const RUNS = 21;
/** Enough for the store to tidy localStorage on the way. */
const GAMES = 60;
const [FRAME_MS, FREEZE_MS, SCORES_MS, MEMORY_MB] = [16, 100, 300, 400];
/** Two runs of the same thing differ by about this much. */
const NOISE = 1.1;
const NO_LIMIT = { timeout: 0 };

/** @returns {{ ms: number }} the longest that the page has been kept from running a timer, so far */
function watchStalls() {
  const longest = { ms: 0 };
  let last = performance.now();
  setInterval(() => {
    longest.ms = Math.max(longest.ms, performance.now() - last);
    last = performance.now();
  });
  return longest;
}

/**
 * @param {Page} page
 * @returns {Promise<number[]>} the process of each tab in its browser
 */
async function tabProcesses(page) {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const all = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  return all.filter((it) => it.type === "renderer").map((it) => it.id);
}

/**
 * @param {number[]} processes
 * @returns {number} the resident memory of the largest, the browser's own code included
 */
function residentMb(processes) {
  const lines = execFileSync("ps", ["-o", "rss=", "-p", processes.join()], { encoding: "utf8" });
  return Math.round(Math.max(...lines.split("\n").map(Number)) / 1000);
}

/**
 * @param {Page} page with the backup dialog open
 * @param {() => Promise<unknown>} work
 * @returns {Promise<{ text: string, holds: boolean }>} its time, its progress, and the peak memory
 */
async function watchTransfer(page, work) {
  const steps = await page.locator("#backup-progress").evaluateHandle((bar) => {
    const seen = new Set();
    new MutationObserver(() => seen.add(bar.getAttribute("value"))).observe(bar, {
      attributes: true,
    });
    return seen;
  });
  const tabs = await tabProcesses(page);
  const before = residentMb(tabs);
  let peak = before;
  const sampling = setInterval(() => {
    peak = Math.max(peak, residentMb(tabs));
  }, 100);
  const started = performance.now();
  await work();
  clearInterval(sampling);
  const [seconds, count] = [
    (performance.now() - started) / 1000,
    await steps.evaluate((it) => it.size),
  ];
  const text = `${seconds.toFixed(0)} s, ${count} steps, from ${before} MB to ${peak} MB`;
  return { text, holds: before > 0 && peak < MEMORY_MB && count > 10 };
}

/**
 * @param {BrowserContext} profile
 * @returns {Promise<Page>} a new tab, with the backup dialog open
 */
async function backupDialog(profile) {
  const { page } = await newTab(profile);
  await open(page, "/index.html#size=4x4");
  await press(page, "Settings");
  await press(page, "Backup");
  return page;
}

/**
 * @param {Page} page
 * @param {number} count
 * @returns {Promise<void>}
 */
async function untilListed(page, count) {
  await press(page, "Scores");
  await press(page, "Stats");
  await page
    .getByRole("cell", { name: `${count}`, exact: true })
    .first()
    .waitFor(NO_LIMIT);
}

/**
 * Solves the board with keys.
 * @param {Tab} tab
 * @returns {Promise<number[]>} the milliseconds of script that each move took, without layout
 */
async function solveTimed({ page, cdp }) {
  /** @type {string} */
  const moves = await page.evaluate(async () => {
    const { Board, init, solve } = await import(`${location.origin}/huarong.js`);
    await init();
    return (await solve(Board.parse(document.querySelector("huarong-puzzle")?.state?.board))).moves;
  });
  /** @type {Record<string, string>} */
  const keys = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
  const times = [];
  for (const [, letter, count] of moves.matchAll(/(\D)(\d*)/g)) {
    for (let done = 0; done < Number(count || 1); done += 1) {
      const before = await metrics(cdp);
      await page.keyboard.down(keys[letter]);
      times.push(((await metrics(cdp)).ScriptDuration - before.ScriptDuration) * 1000);
      await page.keyboard.up(keys[letter]);
    }
  }
  return times;
}

/**
 * @param {BrowserContext[]} profiles
 * @returns {Promise<number[]>} for each, the median time to the first move. They take turns.
 */
async function firstMoves(profiles) {
  const tabs = await Promise.all(profiles.map((profile) => newTab(profile)));
  const times = tabs.map(() => /** @type {number[]} */ ([]));
  for (let run = 0; run < RUNS; run += 1) {
    for (const [index, { page }] of tabs.entries()) {
      const readyMs = await open(page, "/index.html");
      times[index].push(readyMs + (await hammer(page, (await circuit(page)).slice(0, 1), 1)));
      // A game that is under way would be paused at the next load.
      await hammer(page, ["Space"], 1);
      await page.goto("about:blank");
    }
  }
  await Promise.all(tabs.map(({ page }) => page.close()));
  return times.map(middle);
}

/**
 * @param {BrowserContext} profile
 * @param {number} count of its results
 * @returns {Promise<Record<"usual" | "read" | "ranking" | "stats" | "deleting" | "move" | "win" | "upkeep", number>>}
 */
async function play(profile, count) {
  const tab = await newTab(profile);
  const { page } = tab;
  // Only a wide window keeps the lists up to date beside the board, which is the harder case.
  await page.setViewportSize({ width: 1280, height: 800 });
  await open(page, "/index.html");
  await page.locator("#ranks tr").first().waitFor(NO_LIMIT);
  const read = await page.evaluate(() => performance.now());
  await press(page, "Scores");
  const stats = await tabMs(page, "Stats");
  await untilListed(page, count + RUNS);
  const ranking = await tabMs(page, "Ranking");
  /** @type {number[]} */
  const moves = [];
  let [win, upkeep] = [0, 0];
  for (let game = 0; game < GAMES; game += 1) {
    await press(page, game % 2 ? "Stats" : "Ranking");
    await hammer(page, ["Space"], 1);
    const times = await solveTimed(tab);
    win = Math.max(win, times.pop() ?? Infinity);
    moves.push(...times);
    const won = await metrics(tab.cdp);
    await page.waitForTimeout(100);
    upkeep = Math.max(
      upkeep,
      ((await metrics(tab.cdp)).ScriptDuration - won.ScriptDuration) * 1000,
    );
  }
  await press(page, "Delete");
  const deleting = await tabMs(page, "Delete many");
  await page.close();
  const [usual, move] = [middle(moves), Math.max(...moves)];
  return { usual, read, ranking, stats, deleting, move, win, upkeep };
}

/**
 * @param {BrowserContext} profile
 * @param {string} folder
 * @param {number} count
 * @returns {Promise<{ text: string, holds: boolean, stallMs: number }>} with a second tab's stall
 */
async function importResults(profile, folder, count) {
  const file = join(folder, "backup.json");
  writeFileSync(file, backupOf(storedResults(count)));
  const [page, { page: other }] = [await backupDialog(profile), await newTab(profile)];
  await open(other, "/index.html#size=4x4");
  const stall = await other.evaluateHandle(watchStalls);
  const figures = await watchTransfer(page, async () => {
    await page.getByLabel("Import a backup").setInputFiles(file);
    await page.getByText(`${count} added.`, { exact: true }).waitFor(NO_LIMIT);
  });
  await other
    .locator("#ranks tr")
    .first()
    .waitFor({ ...NO_LIMIT, state: "attached" });
  const stallMs = (await stall.jsonValue()).ms;
  await untilListed(other, count);
  await Promise.all([page.close(), other.close()]);
  return { ...figures, stallMs };
}

/**
 * @param {BrowserContext} profile
 * @param {string} folder
 * @param {number} count that the file must have, of results and of replays
 * @returns {Promise<{ text: string, holds: boolean }>}
 */
async function exportResults(profile, folder, count) {
  const [page, file] = [await backupDialog(profile), join(folder, "saved.json")];
  const { text, holds } = await watchTransfer(page, async () => {
    const saving = page.waitForEvent("download", NO_LIMIT);
    await press(page, "Save a backup");
    await (await saving).saveAs(file);
  });
  await page.close();
  const keys = Object.keys(JSON.parse(readFileSync(file, "utf8")).entries);
  const counts = [":result:", ":replay:"].map(
    (kind) => keys.filter((it) => it.includes(kind)).length,
  );
  return { text, holds: holds && counts.every((found) => found === count) };
}

/** @returns {Promise<void>} */
export async function year() {
  const folders = [10, RESULTS].map(() => mkdtempSync(join(tmpdir(), "huarong-")));
  const profiles = await Promise.all(folders.map(newProfile));
  try {
    await compareProfiles(profiles, folders);
  } finally {
    await Promise.all(profiles.map((profile) => profile.close()));
    for (const folder of folders) rmSync(folder, { recursive: true });
  }
}

/**
 * @param {BrowserContext[]} profiles for ten results, and for a year of them
 * @param {string[]} folders
 * @returns {Promise<void>}
 */
async function compareProfiles(profiles, folders) {
  await importResults(profiles[0], folders[0], 10);
  const imported = await importResults(profiles[1], folders[1], RESULTS);
  const exported = await exportResults(profiles[1], folders[1], RESULTS);
  const [fewStart, manyStart] = await firstMoves(profiles);
  const few = { start: fewStart, ...(await play(profiles[0], 10)) };
  const many = { start: manyStart, ...(await play(profiles[1], RESULTS)) };
  /** @type {(what: string, name: keyof typeof few, limitMs?: number) => void} */
  const compare = (what, name, limitMs) => {
    const baseline = `with 10 ${inMs(few[name])}${limitMs ? `; target ${inMs(limitMs)}` : ""}`;
    report(
      `A year: ${what}`,
      inMs(many[name]),
      baseline,
      limitMs ? many[name] <= limitMs : undefined,
    );
  };
  compare("load to the first move", "start", few.start * NOISE);
  compare("load to the whole ranking", "read");
  compare("the usual move", "usual", few.usual * NOISE);
  compare("the slowest move", "move", FRAME_MS);
  compare("the slowest win", "win", FRAME_MS);
  compare("script in the 100 ms after a win", "upkeep");
  compare("opening Ranking", "ranking", SCORES_MS);
  compare("opening Stats", "stats", SCORES_MS);
  compare("opening Delete many", "deleting", SCORES_MS);
  report("A year: import", imported.text, ` target under ${MEMORY_MB} MB`, imported.holds);
  report("A year: export", exported.text, ` target under ${MEMORY_MB} MB`, exported.holds);
  const isResponsive = imported.stallMs < 2 * FREEZE_MS;
  report(
    "A year: a second tab's longest stall",
    inMs(imported.stallMs),
    "target 200 ms",
    isResponsive,
  );
}
