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

worker.addEventListener("install", (event) => {
  const queue = [...paths];
  const drain = async () => {
    for (let path = queue.pop(); path; path = queue.pop()) await keep(path);
  };
  event.waitUntil(paths.length ? Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, drain)) : worker.skipWaiting());
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(paths.length ? worker.clients.claim() : retire());
});

worker.addEventListener("message", (event) => {
  if (event.data.take === "over") event.waitUntil(worker.skipWaiting());
  if (event.data.running === release.id) event.waitUntil(tidy());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.cache === "only-if-cached") return; // interpreter.js wants the browser's own copy, or none
  const url = request.url.split(/[?#]/)[0];
  const path = url.slice(home.href.length) || "index.html";
  // Anything else may belong to another copy of the site, further down the same path.
  if (url.startsWith(home.href) && (path in release.sizes || path.startsWith("static/"))) {
    const stored = caches.match(new URL(path, home), { cacheName: cacheFor(path) }).catch(() => undefined);
    event.respondWith(stored.then((response) => response ?? fetch(request)));
  }
});

/** Store one file, or fail the whole installation: half a release is worse than none. @param {string} path */
async function keep(path) {
  const cache = await caches.open(cacheFor(path));
  const url = new URL(path, home);
  if (await cache.match(url)) return;
  /** @type {RequestCache[]} */
  const attempts = cacheFor(path) === SHARED ? ["default", "reload"] : ["reload"];
  for (const mode of attempts) {
    const response = await fetch(url, { cache: mode });
    const body = await response.blob();
    // Some hosts add to HTML, so a page is known by what it says, not by its size.
    const mark = path === "index.html" ? release.id : "Letterbench";
    const isWhole = path.endsWith(".html") ? (await body.text()).includes(mark) : body.size === release.sizes[path];
    if (response.ok && isWhole) return cache.put(url, new Response(body, { headers: { "Content-Type": body.type } }));
  }
  throw new Error(`${path} did not arrive whole.`);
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
