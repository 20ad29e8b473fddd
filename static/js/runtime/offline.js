// The page's side of working offline. static/offline-worker.js is the other side.

import { byId } from "../page/dom.js";
import { banner } from "../page/status.js";
import { finished } from "./download.js";
import { home, isSingleFile, release } from "./release.js";

/** @typedef {"whole" | "network" | "host" | "storage"} Outcome how an attempt to store the release ended */

const MESSAGES = {
  saving: "Saving a copy for offline use…",
  whole: "Ready to work offline.",
  network: "The connection failed while saving a copy for offline use. Trying again shortly…",
  host: "Not ready to work offline: a file is missing from the site, or is blocked. Trying again shortly…",
  storage: "This browser could not keep a copy for offline use: its storage is blocked or full.",
};
const NO_DOWNLOAD = {
  network: "The download needs a connection to this site, and there is none. Try again when you are online.",
  host: "This site does not have the file to download. Its owner must upload letterbench.html.",
};
const FIRST_RETRY_MS = 3000;
const LONGEST_RETRY_MS = 300_000;
const ANSWER_LIMIT_MS = 300_000; // by then the browser has stopped a busy service worker

let checking = false;
let retryAfter = FIRST_RETRY_MS;
let retryTimer = 0;

/** The browser's service workers, unless it has none, storage is blocked, or this page has no use for them. */
function workers() {
  try {
    return isSingleFile ? undefined : /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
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

/** Store the site for use offline. Call it once Python is up, so that it does not compete for the network. */
export function prepareOffline() {
  if (!workers() || !release.offline) return;
  addEventListener("online", check);
  // Any other project on this origin can delete our caches, at any time.
  document.addEventListener("visibilitychange", () => document.hidden || check());
  byId("offline").textContent = MESSAGES.saving;
  check();
}

/** The stored site lacks the single file, which would double its size. So say why a download of it fails. */
export function explainFailedDownloads() {
  const link = document.querySelector("footer a[download]");
  if (!(link instanceof HTMLAnchorElement)) return;
  link.addEventListener("click", async (event) => {
    // Otherwise let it start at once, as a browser may block a download that comes well after the click.
    if (!navigator.onLine) event.preventDefault();
    const reply = await fetch(link.href, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
    if (!reply || event.defaultPrevented) byId("offline").textContent = NO_DOWNLOAD.network;
    else if (reply.status === 404) byId("offline").textContent = NO_DOWNLOAD.host;
  });
}

async function check() {
  if (checking) return;
  checking = true;
  clearTimeout(retryTimer);
  const outcome = await store().catch(
    // Registering rejects with a TypeError if the script does not arrive, and with a DOMException if it is refused.
    (error) => /** @type {Outcome} */ (error instanceof TypeError ? "network" : "storage"),
  );
  checking = false;
  byId("offline").textContent = MESSAGES[outcome];
  if (outcome === "network" || outcome === "host") {
    retryTimer = window.setTimeout(check, retryAfter);
    retryAfter = Math.min(2 * retryAfter, LONGEST_RETRY_MS);
  }
}

/** Have the service worker fetch whatever its caches lack. @returns {Promise<Outcome>} */
async function store() {
  const container = /** @type {ServiceWorkerContainer} */ (workers());
  await keepDownloads();
  const registration = await container.register("offline-worker.js", { updateViaCache: "none" });
  registration.onupdatefound = () => offerUpdate(registration);
  offerUpdate(registration);
  if (!registration.active) {
    const outcome = await installed(container, registration.installing ?? registration.waiting);
    if (outcome !== "whole") return outcome;
  }
  const { active } = registration;
  active?.postMessage({ running: release.id });
  registration.update().catch(() => {}); // being offline is no fault
  const outcome = await refill(active);
  // The host may have dropped the running release. The next visit starts the waiting one, so that will do.
  return outcome !== "whole" && registration.waiting ? refill(registration.waiting) : outcome;
}

/** What the page has already downloaded need not cross the network again. */
async function keepDownloads() {
  const cache = await caches.open(`letterbench:${home.pathname}:static`);
  for (const [url, bytes] of finished) {
    const isData = /\/static\/.*\.(wasm|zip|txt)$/.test(url);
    if (isData && !(await cache.match(url))) await cache.put(url, new Response(bytes));
  }
}

/** @param {ServiceWorkerRegistration} registration */
function offerUpdate(registration) {
  const { installing, waiting, active } = registration;
  for (const worker of [installing, waiting]) {
    if (worker) worker.onstatechange = () => offerUpdate(registration);
  }
  const offer = waiting && active ? { label: "Update now", run: () => switchTo(waiting) } : undefined;
  banner("update", offer && "A new version is ready. It starts when you next open the page.", offer);
  if (offer && byId("offline").textContent !== MESSAGES.whole && !checking) check();
}

/**
 * How a first installation ends. A worker that fails says why before it goes.
 * @param {ServiceWorkerContainer} container
 * @param {ServiceWorker | null} worker
 * @returns {Promise<Outcome>}
 */
function installed(container, worker) {
  return new Promise((resolve) => {
    container.onmessage = ({ data }) => data?.notInstalled && resolve(data.notInstalled);
    const look = () => {
      if (worker?.state === "activated") resolve("whole");
      if (!worker || worker.state === "redundant") setTimeout(resolve, 1000, "network");
    };
    worker?.addEventListener("statechange", look);
    look();
  });
}

/** @param {ServiceWorker | null} worker @returns {Promise<Outcome>} */
function refill(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      if (data === "saving") byId("offline").textContent = MESSAGES.saving;
      else resolve(data);
    };
    worker?.postMessage({ refill: true }, [port2]);
    setTimeout(resolve, worker ? ANSWER_LIMIT_MS : 0, "network");
  });
}
