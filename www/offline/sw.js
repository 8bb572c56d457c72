// The service worker. Each release has a cache of its own, which is whole or is not used at all.
// A page that is open during an update goes on loading its own release's files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Several copies of the game may share an origin, and so its caches. */
const PREFIX = `huarong:${scope}:`;
const CACHE = PREFIX + VERSION;
const PAGE = `${scope}index.html`;
/** Marks a file that could not be checked. It may have been cut short, so each visit renews it. */
const ALTERED = "huarong-altered";
/** The names that change with their content. Other pages under the scope are none of ours. */
const VERSIONED = /^(late\/)?[\w-]+-[0-9a-f]{10}\.\w+$/;

worker.addEventListener("install", (event) =>
  event.waitUntil(fill(true).then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length);
  if (request.mode === "navigate" && /^(index\.html)?($|[?#])/.test(name)) {
    event.respondWith(kept(PAGE, CACHE).then((page) => page ?? fetch(request)));
    event.waitUntil(Promise.allSettled([dropOlderReleases(event.resultingClientId), fill()]));
  } else if (VERSIONED.test(name)) {
    event.respondWith(kept(request.url).then((file) => file ?? fetch(request)));
  }
});

/**
 * Fetches what the cache lacks: everything at first, and later whatever something else has deleted.
 * Fails if the host is midway through a deploy, and the next visit tries again.
 * @param {boolean} [isInstalling] One release's page may differ in its server, and this file then does too.
 * @returns {Promise<void>}
 */
async function fill(isInstalling) {
  const keptPage = isInstalling ? undefined : await kept(PAGE, CACHE);
  // Some hosts add to every page, so this one is known by its version and not by a hash.
  const page = keptPage ?? (await fetch(PAGE, { cache: "no-cache" }));
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("Another release is live.");
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.entries(FILES).map(async ([name, integrity]) => {
      const copy = await kept(name, CACHE);
      if (copy && !copy.headers.has(ALTERED)) return;
      await cache.put(name, await fetch(name, { integrity }).catch(() => fetchAltered(name)));
    }),
  );
  // A response that was redirected may not answer a navigation, but a copy of it may.
  if (!keptPage) await cache.put(PAGE, new Response(page.body, page));
}

/**
 * Some hosts minify scripts or recompress pictures. None has a reason to change wasm.
 * @param {string} name of a file that does not match its hash
 * @returns {Promise<Response>}
 */
async function fetchAltered(name) {
  const response = await fetch(name, { cache: "no-cache" });
  const type = response.headers.get("content-type") ?? "";
  const content = await response.blob();
  // The name holds a hash, so this cannot be another release's file.
  if (!response.ok || /html|\.wasm$/.test(type + name)) {
    throw new Error(`${name} is not this release's.`);
  }
  return new Response(content, { headers: { "content-type": type, [ALTERED]: "1" } });
}

/**
 * @param {string} url
 * @param {string} [cacheName] any release's, if left out
 * @returns {Promise<Response | undefined>}
 */
function kept(url, cacheName) {
  return caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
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
