// The service worker. Each release has a cache of its own, which is whole or is not used at all.
// A page that is open during an update goes on loading its own release's files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Several copies of the game may share an origin, and so its caches. */
const PREFIX = `huarong:${scope}:`;
const CACHE = PREFIX + VERSION;
const PAGE = `${scope}index.html`;
/** The names that change with their content. Other pages under the scope are none of ours. */
const VERSIONED = /^(huarong\.js\?v=\w+|(late\/)?[\w-]+-[0-9a-f]{10}\.\w+)$/;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length);
  if (request.mode === "navigate" && /^(index\.html)?($|[?#])/.test(name)) {
    event.respondWith(cached(request, PAGE, CACHE));
    event.waitUntil(dropOlderReleases(event.resultingClientId));
  } else if (VERSIONED.test(name)) {
    event.respondWith(cached(request, request.url));
  }
});

/**
 * Fails if the host is midway through a deploy. The browser tries again at the next visit.
 * @returns {Promise<void>}
 */
async function install() {
  // Some hosts add to every page, so this one is known by its version and not by a hash.
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("Another release is live.");
  const cache = await caches.open(CACHE);
  await cache.addAll(
    Object.entries(FILES).map(([name, integrity]) => new Request(name, { integrity })),
  );
  // A response that was redirected may not answer a navigation, but a copy of it may.
  await cache.put(PAGE, new Response(page.body, page));
  await worker.skipWaiting();
}

/**
 * @param {Request} request
 * @param {string} url
 * @param {string} [cacheName] any release's, if left out
 * @returns {Promise<Response>}
 */
async function cached(request, url, cacheName) {
  const found = await caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
  return found ?? fetch(request);
}

/**
 * Only when no other page is open, as that might be an older release's.
 * @param {string} arrivingId the page that is opening now
 * @returns {Promise<void>}
 */
async function dropOlderReleases(arrivingId) {
  const [names, pages] = await Promise.all([caches.keys(), worker.clients.matchAll()]);
  if (pages.some((page) => page.id !== arrivingId)) return;
  // Caches are listed oldest first, and a newer one may be filling now.
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  for (const name of older) if (name.startsWith(PREFIX)) await caches.delete(name);
}
