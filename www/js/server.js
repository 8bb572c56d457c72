// Carries the app's requests to the site's server.

const TIME_LIMIT_MS = 20_000;

/**
 * @param {Element} element
 * @returns {string} its server's URL in full, with a last slash, or nothing
 */
export function serverOf(element) {
  const asked = element.getAttribute("server")?.trim();
  try {
    const { origin, pathname } = new URL(asked || "none:", element.baseURI);
    return /^https?:/.test(origin) ? origin + pathname.replace(/\/*$/, "/") : "";
  } catch {
    return "";
  }
}

/**
 * @param {string} method
 * @param {string} url
 * @param {string} secret
 * @param {string} body
 * @returns {Promise<[status: number, text: string]>} the status is 0 if no whole answer came
 */
export async function askServer(method, url, secret, body) {
  const headers = new Headers();
  if (secret) headers.set("authorization", `Bearer ${secret}`);
  if (body) headers.set("content-type", "application/json");
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), TIME_LIMIT_MS);
  try {
    const { signal } = request;
    const response = await fetch(url, { method, headers, body: body || null, signal });
    return [response.status, await response.text()];
  } catch {
    return [0, ""];
  } finally {
    clearTimeout(timer);
  }
}
