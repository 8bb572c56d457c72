/**
 * Fetches one of the files beside huarong.js.
 * @param {URL} url
 * @returns {Promise<Response>}
 */
export async function download(url) {
  if (url.protocol !== "file:") return fetch(url);
  // Node cannot fetch a file. The name is not a literal, so that bundlers leave it alone.
  const { readFile } = await import(["node:fs", "promises"].join("/"));
  return new Response(await readFile(url), { headers: { "content-type": "application/wasm" } });
}
