// Whether memory grows only with the results that are kept.

import { hammer } from "./hands.js";
import { LOOKS, metrics, newTab, open, report } from "./harness.js";

/** @import { Look, Tab } from "./harness.js" */

/**
 * A page keeps each result so that no table waits. That is its key and its stored text (about 250 bytes with
 * their place in the map), its record (100) and its place in the indexes (50). Lists double as they grow, and
 * the outgrown ones leave holes, so just after a doubling those last two count three times.
 */
const KB_PER_RESULT = 0.7;
/**
 * What the first few hundred games add once: the replays that wait for the next tidying, an hour's removals,
 * the lists of up to 3,000 keys that a tidying makes, and compiled code. Wasm memory is never given back.
 */
const FIXED_KB = 1000;
/** The page's clock gains this much at each win, as removals are forgotten only after an hour. */
const GAME_MS = 20_000;

/** @type {(gameMs: number) => void} */
function hurryDate(gameMs) {
  const { now } = Date;
  let gained = 0;
  addEventListener("huarong-solve", () => {
    gained += gameMs;
  });
  Date.now = () => now() + gained;
}

/** @returns {void} */
function watchMemories() {
  /** @type {WeakRef<WebAssembly.Memory>[]} */
  const memories = [];
  const { instantiate } = WebAssembly;
  /** @type {(module: WebAssembly.Module, imports: WebAssembly.Imports) => Promise<unknown>} */
  const watched = async (module, imports) => {
    const instance = await instantiate(module, imports);
    const { memory } = instance.exports;
    if (memory instanceof WebAssembly.Memory) memories.push(new WeakRef(memory));
    return instance;
  };
  const bytes = () => memories.reduce((sum, it) => sum + (it.deref()?.buffer.byteLength ?? 0), 0);
  Reflect.set(WebAssembly, "instantiate", watched);
  Reflect.set(window, "wasmBytes", bytes);
}

/**
 * @param {Tab} tab
 * @returns {Promise<{ kb: number, objects: number, text: string }>}
 */
async function usage({ page, cdp }) {
  for (const _ of ["finalisers", "what they free"]) await cdp.send("HeapProfiler.collectGarbage");
  const { JSHeapUsedSize, Nodes, JSEventListeners } = await metrics(cdp);
  const wasmBytes = await page.evaluate(() => Reflect.get(window, "wasmBytes")());
  const [kb, objects] = [Math.round((JSHeapUsedSize + wasmBytes) / 1000), Nodes + JSEventListeners];
  return {
    kb,
    objects,
    text: `${kb} KB (wasm ${Math.round(wasmBytes / 1000)}), ${objects} objects`,
  };
}

/**
 * @param {string} label
 * @param {Look} look
 * @param {{ count: number, results: number }} work how often it repeats, and the results that leaves
 * @param {(tab: Tab, count: number) => Promise<unknown>} repeat
 * @returns {Promise<void>}
 */
async function growth(label, look, { count, results }, repeat) {
  const tab = await newTab();
  await tab.page.addInitScript(watchMemories);
  await tab.page.addInitScript(hurryDate, GAME_MS);
  await open(tab.page, `/index.html#board=1+2+3/4+0+6/7+5+8${look.parameter}`);
  await repeat(tab, Math.min(count / 10, 100));
  const before = await usage(tab);
  await repeat(tab, count);
  const after = await usage(tab);
  const allowance = FIXED_KB + KB_PER_RESULT * results;
  const holds = after.kb - before.kb < allowance && after.objects - before.objects < 50;
  report(label + look.label, after.text, `before ${before.text}; may grow ${allowance} KB`, holds);
  await tab.page.close();
}

/**
 * @param {number} count
 * @returns {Promise<void>}
 */
async function addAndRemove(count) {
  for (let added = 0; added < count; added += 1) {
    const puzzle = document.body.appendChild(document.createElement("huarong-puzzle"));
    await new Promise((ready) => puzzle.addEventListener("huarong-ready", ready));
    puzzle.remove();
    await new Promise(requestAnimationFrame);
  }
}

/** @returns {Promise<void>} */
export async function memory() {
  const game = ["ArrowUp", "ArrowLeft", "KeyR"];
  /** @type {(look: Look, count: number) => Promise<void>} */
  const play = (look, count) =>
    growth(`Memory after ${count} games`, look, { count, results: count }, ({ page }, games) =>
      hammer(page, game, games),
    );
  for (const look of LOOKS) await play(look, 1000);
  await play(LOOKS[0], 5000);
  await growth(
    "Memory after 200 elements",
    LOOKS[0],
    { count: 200, results: 0 },
    ({ page }, count) => page.evaluate(addAndRemove, count),
  );
}
