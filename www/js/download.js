/** A download that brings nothing for this long is given up. A slow one that goes on is not. */
const STALL_MS = 10_000;

/** @type {{ listener?: (bytes: number) => void }} It hears how much of each download has come. */
export const progress = {};

/**
 * Fetches one of the files beside huarong.js. If it stalls, the fetch or the reading of its body fails.
 * @param {URL} url
 * @param {RequestCache} [cache]
 * @returns {Promise<Response>}
 */
async function download(url, cache) {
  if (!IS_HOSTED_PAGE && url.protocol === "file:") {
    // Node cannot fetch a file. The name is not a literal, so that bundlers leave it alone.
    const { readFile } = await import(["node:fs", "promises"].join("/"));
    return new Response(await readFile(url));
  }
  const request = new AbortController();
  /** @type {<T>(step: Promise<T>) => Promise<T>} */
  const unlessStalled = (step) =>
    inTime(step).catch((cause) => {
      request.abort();
      throw cause;
    });
  const response = await unlessStalled(fetch(url, { cache, signal: request.signal }));
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${url}`);
  // A copy is watched, as a browser caches compiled wasm only from the response that it fetched.
  const watch = async (reader = response.clone().body?.getReader()) => {
    for (let bytes = 0; reader; progress.listener?.(bytes)) {
      const { value } = await unlessStalled(reader.read());
      if (!value) return;
      bytes += value.length;
    }
  };
  watch().catch(() => {});
  return response;
}

/**
 * @template T
 * @param {Promise<T>} step
 * @param {number} [ms]
 * @returns {Promise<T>} the same, unless it takes that long
 */
export function inTime(step, ms = STALL_MS) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, ms, new Error("Stalled"));
    step.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * A host may answer with its own page or half a file, and a cache may keep that. So `read` must
 * refuse whatever is not the file, and the next try goes past the cache.
 * @template T
 * @param {() => URL} url
 * @param {(response: Response) => Promise<T>} read
 * @returns {() => Promise<T>} as from `untilItWorks`
 */
export function file(url, read) {
  return untilItWorks(async (tries) => read(await download(url(), tries ? "reload" : undefined)));
}

/**
 * Compiles while downloading, unless the host sends the wrong MIME type for that.
 * @param {Response} response
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(response) {
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @template T
 * @param {(tries: number) => Promise<T>} load is given how often it has failed
 * @returns {() => Promise<T>} a function that loads once, and again only after a failure
 */
export function untilItWorks(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  let tries = 0;
  return () => {
    loading ??= load(tries++).catch((cause) => {
      loading = undefined;
      throw cause;
    });
    return loading;
  };
}
