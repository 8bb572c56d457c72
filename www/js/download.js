/**
 * Fetches one of the files beside huarong.js.
 * @param {URL} url
 * @returns {Promise<Response>}
 */
export async function download(url) {
  if (url.protocol === "file:") {
    // Node cannot fetch a file. The name is not a literal, so that bundlers leave it alone.
    const { readFile } = await import(["node:fs", "promises"].join("/"));
    return new Response(await readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${url}`);
  return response;
}

/**
 * Compiles while downloading, unless the host sends the wrong MIME type for that.
 * @param {URL} url
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(url) {
  const response = await download(url);
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
