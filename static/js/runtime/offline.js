// The page's side of working offline. static/offline-worker.js is the other side.

import { byId } from "../page/dom.js";
import { banner } from "../page/status.js";
import { finished } from "./download.js";
import { home, release } from "./release.js";

/** The browser's service workers, unless it has none or storage is blocked. */
function workers() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
}

/** @param {ServiceWorker} waiting */
function switchTo(waiting) {
  workers()?.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage({ take: "over" });
}

/** A page that has only just opened has nothing to interrupt, so it moves to a waiting release at once. */
export async function takeWaitingRelease() {
  const registration = await workers()
    ?.getRegistration(home)
    .catch(() => undefined);
  if (registration?.scope === home.href && registration.waiting && registration.active) switchTo(registration.waiting);
}

/** Store the site for use offline. Call it after the first answer, so that it does not compete for the network. */
export async function prepareOffline() {
  const container = workers();
  if (!container || !release.offline) return;
  const status = byId("offline");
  try {
    // What the page has already downloaded need not cross the network again.
    const cache = await caches.open(`letterbench:${home.pathname}:static`);
    for (const [url, bytes] of finished) {
      const isData = /\/static\/.*\.(wasm|zip|txt)$/.test(url);
      if (isData && !(await cache.match(url))) await cache.put(url, new Response(bytes));
    }
    const registration = await container.register("offline-worker.js", { updateViaCache: "none" });
    const report = () => {
      const { installing, waiting, active } = registration;
      for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", report);
      if (active?.state === "activated") status.textContent = "Ready to work offline.";
      else status.textContent = installing || waiting || active ? "Saving a copy for offline use…" : NOT_READY;
      const offer = waiting && active ? { label: "Update now", run: () => switchTo(waiting) } : undefined;
      banner("update", offer && "A new version is ready. It starts when you next open the page.", offer);
    };
    registration.addEventListener("updatefound", report);
    report();
    registration.active?.postMessage({ running: release.id });
    await registration.update().catch(() => {}); // being offline is no fault
  } catch {
    status.textContent = workers()?.controller ? "Ready to work offline." : NOT_READY;
  }
}

const NOT_READY = "This browser could not keep a copy for offline use.";
