// Whether memory stays flat.

import { hammer } from "./hands.js";
import { LOOKS, metrics, newTab, open, report } from "./harness.js";

/** @import { Look, Tab } from "./harness.js" */

/** The results of 1,000 games are rightly kept, and take a part of this. */
const ALLOWANCE_KB = 512;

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
 * @param {number} count
 * @param {(tab: Tab, count: number) => Promise<unknown>} repeat
 * @returns {Promise<void>}
 */
async function growth(label, look, count, repeat) {
  const tab = await newTab();
  await tab.page.addInitScript(watchMemories);
  await open(tab.page, `/index.html#board=1+2+3/4+0+6/7+5+8${look.parameter}`);
  await repeat(tab, count / 10);
  const before = await usage(tab);
  await repeat(tab, count);
  const after = await usage(tab);
  const isFlat = after.kb - before.kb < ALLOWANCE_KB && after.objects - before.objects < count / 4;
  report(label + look.label, after.text, `before ${before.text}`, isFlat);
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
  for (const look of LOOKS)
    await growth("Memory after 1,000 games", look, 1000, ({ page }, count) =>
      hammer(page, game, count),
    );
  await growth("Memory after 200 elements", LOOKS[0], 200, ({ page }, count) =>
    page.evaluate(addAndRemove, count),
  );
}
