// The service worker: it stores one whole release, and serves only that one until the page asks it to make way.

/** Filled in by `build`: every file's size, by path. `serve` leaves it empty. */
const release = /** @type {{ id: string, sizes: Record<string, number> }} */ ({ id: "", sizes: {} });

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = new URL(worker.registration.scope);
const PREFIX = `letterbench:${home.pathname}:`;
// Files under static/ are named by their contents, so releases share them. The few beside index.html are not.
const SHARED = `${PREFIX}static`;
const OWN = PREFIX + release.id;
const PARALLEL_DOWNLOADS = 4;
const paths = Object.keys(release.sizes);

/** @param {string} path */
const cacheFor = (path) => (path.startsWith("static/") ? SHARED : OWN);

/** A file that could not be fetched. The message is an Outcome of offline.js: "network" or "host". */
class NotFetched extends Error {}

worker.addEventListener("install", (event) => {
  event.waitUntil(paths.length ? install() : worker.skipWaiting());
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(paths.length ? worker.clients.claim() : retire());
});

worker.addEventListener("message", (event) => {
  if (event.data.take === "over") event.waitUntil(worker.skipWaiting());
  const [page] = event.ports;
  if (event.data.refill) event.waitUntil(fill(() => page.postMessage("saving")).then((how) => page.postMessage(how)));
  if (event.data.running === release.id) event.waitUntil(tidy());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.cache === "only-if-cached") return; // download.js wants the browser's own copy, or none
  const url = request.url.split(/[?#]/)[0];
  const path = url.slice(home.href.length) || "index.html";
  // Anything else may belong to another copy of the site, further down the same path.
  if (url.startsWith(home.href) && (path in release.sizes || path.startsWith("static/"))) {
    const stored = caches.match(new URL(path, home), { cacheName: cacheFor(path) }).catch(() => undefined);
    event.respondWith(stored.then((response) => response ?? fetch(request)));
  }
});

/** Half a release is worse than none, so the installation fails unless every file is stored. */
async function install() {
  const outcome = await fill();
  if (outcome === "whole") return;
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(home.href)) page.postMessage({ notInstalled: outcome });
  }
  throw new Error(`The release was not stored. Cause: ${outcome}.`);
}

/** Store every file that the caches lack, and say how that ended. */
async function fill(onMissing = () => {}) {
  try {
    // Looking again catches a cache that was deleted while it was being filled.
    for (let queue = await missing(); queue.length; queue = await missing()) {
      onMissing();
      const drain = async () => {
        for (let path = queue.pop(); path; path = queue.pop()) await keep(path);
      };
      const results = await Promise.allSettled(Array.from({ length: PARALLEL_DOWNLOADS }, drain));
      for (const result of results) if (result.status === "rejected") throw result.reason;
    }
    return "whole";
  } catch (error) {
    return error instanceof NotFetched ? error.message : "storage";
  }
}

async function missing() {
  const stored = await Promise.all([SHARED, OWN].map(async (name) => (await caches.open(name)).keys()));
  const urls = new Set(stored.flat().map((request) => request.url));
  return paths.filter((path) => !urls.has(new URL(path, home).href));
}

/** @param {string} path */
async function keep(path) {
  const url = new URL(path, home);
  // The browser's own copy of a shared file will do, unless it is a filter's page or the like.
  const cached = cacheFor(path) === SHARED && (await fetchWhole(path, "default").catch(() => undefined));
  const body = cached || (await fetchWhole(path, "reload"));
  const cache = await caches.open(cacheFor(path));
  await cache.put(url, new Response(body, { headers: { "Content-Type": body.type } }));
}

/** @param {string} path @param {RequestCache} cache */
async function fetchWhole(path, cache) {
  const cut = () => Promise.reject(new NotFetched("network"));
  const response = await fetch(new URL(path, home), { cache }).catch(cut);
  const body = await response.blob().catch(cut);
  // Some hosts add to HTML, so a page is known by what it says, not by its size.
  const mark = path === "index.html" ? release.id : "Letterbench";
  const isWhole = path.endsWith(".html") ? (await body.text()).includes(mark) : body.size === release.sizes[path];
  if (!response.ok || !isWhole) throw new NotFetched("host");
  return body;
}

/** Drop other releases' files, once no tab and no other worker can need them. */
async function tidy() {
  const { installing, waiting } = worker.registration;
  if (installing || waiting || (await worker.clients.matchAll()).length > 1) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== SHARED && name !== OWN) await caches.delete(name);
  }
  const shared = await caches.open(SHARED);
  for (const request of await shared.keys()) {
    if (!(request.url.slice(home.href.length) in release.sizes)) await shared.delete(request);
  }
}

/** `serve` is now running where a built site once was: get out of the way of its fresh files. */
async function retire() {
  await worker.registration.unregister();
  for (const page of await worker.clients.matchAll({ type: "window" })) page.navigate(page.url);
}
