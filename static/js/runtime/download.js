// Every download of the runtime and the data. PyScript and Pyodide hang on a bad file, so the page fetches and
// checks each one first, which also gives a true progress bar.

import { Fault } from "../page/status.js";
import { home } from "./release.js";

/** @typedef {import("./release.js").Asset} Asset */

// Only silence on every download counts: a file that is queued behind others on a slow link is not stalled.
const STALLED_AFTER_SECONDS = 20;

/** @type {Map<string, { bytes: Promise<Uint8Array<ArrayBuffer>>, received: number }>} */
const downloads = new Map();
/** @type {Map<string, Uint8Array<ArrayBuffer>>} */
export const finished = new Map();
/** @type {Set<string>} */
const failed = new Set();
/** WebAssembly is compiled as it arrives. If that fails, the bytes are still to be tried. */
export const compiledEarly = /** @type {Map<string, Promise<WebAssembly.Module | undefined>>} */ (new Map());
let chunksSeen = 0;

/** Whether the page came from its own offline worker, which has checked and stored every file of the release. */
export const isStoredOffline = (() => {
  try {
    return navigator.serviceWorker.controller?.scriptURL === new URL("offline-worker.js", home).href;
  } catch {
    return false; // storage is blocked, or there are no service workers
  }
})();

/** A file's bytes, fetched once. After a failure, the next call tries again. @param {Asset} file */
export function download(file) {
  let entry = downloads.get(file.url);
  if (!entry) {
    const started = {
      received: 0,
      bytes: fetchWhole(file, (count) => {
        started.received = count;
      }),
    };
    started.bytes.then(
      (bytes) => finished.set(file.url, bytes),
      () => {
        failed.add(file.url);
        downloads.delete(file.url);
      },
    );
    entry = started;
    downloads.set(file.url, entry);
  }
  return entry.bytes;
}

/** How much of these files has arrived, from 0 to 1. @param {Asset[]} files */
export function fractionOf(files) {
  const received = files.reduce((sum, file) => sum + (downloads.get(file.url)?.received ?? 0), 0);
  return received / files.reduce((sum, file) => sum + file.size, 0);
}

/** @param {Asset} file @param {(count: number) => void} report */
async function fetchWhole(file, report) {
  const abort = new AbortController();
  let seen = chunksSeen;
  let quietSeconds = 0;
  const watch = setInterval(() => {
    quietSeconds = seen === chunksSeen ? quietSeconds + 1 : 0;
    seen = chunksSeen;
    if (quietSeconds >= STALLED_AFTER_SECONDS) abort.abort();
  }, 1000);
  /** @param {string} cause */
  const fault = (cause) => new Fault(`Letterbench could not load a file that it needs (${file.name}): ${cause}`);
  try {
    // The browser may have cached whatever went wrong last time.
    const cache = failed.has(file.url) ? "reload" : "default";
    const stored = await storedCopy(file);
    const response = stored ?? (await fetch(file.url, { signal: abort.signal, cache }));
    if (response.status === 404)
      throw fault(
        "it is missing from the site, or the host refuses files of its kind. If the site was just updated, reload.",
      );
    const type = response.headers.get("Content-Type") ?? "no type";
    if (type.includes("html")) {
      throw fault("a web page came in its place. A network filter may be blocking it, or the site may lack it.");
    }
    if (!response.ok || !response.body) throw fault(`the server answered with error ${response.status}.`);
    if (file.name.endsWith(".js") && !/javascript|ecmascript/.test(type)) {
      throw fault(
        `the host sends it with the wrong type (${type}). Its owner must serve .js files as text/javascript.`,
      );
    }
    if (file.name.endsWith(".wasm") && !stored) compileEarly(file, response.clone());
    const bytes = new Uint8Array(file.size);
    const reader = response.body.getReader();
    let count = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      if (count + chunk.value.length > file.size) throw fault("it was changed on the way here.");
      bytes.set(chunk.value, count);
      count += chunk.value.length;
      chunksSeen += 1;
      report(count);
    }
    if (count < file.size) throw fault("it was cut short. Check the connection.");
    return bytes;
  } catch (error) {
    if (error instanceof Fault) throw error;
    throw fault(abort.signal.aborted ? "the download stalled." : "the connection failed or was cut short.");
  } finally {
    clearInterval(watch);
  }
}

/** @param {Asset} file @param {Response | Promise<Response>} source */
function compileEarly({ url }, source) {
  const module = WebAssembly.compileStreaming(source).catch(() => undefined);
  compiledEarly.set(url, module);
  return module;
}

/**
 * Chromium keeps a module's machine code for the next visit, but only if the module came through its own HTTP
 * cache. So ask that cache, without touching the network. It gives undefined if the file is not there.
 * @param {Asset} file
 */
export async function compiledFromCache(file) {
  if (!isStoredOffline) return undefined; // it has to be downloaded anyway
  const earlier = compiledEarly.get(file.url);
  return earlier ?? compileEarly(file, fetch(file.url, { cache: "only-if-cached", mode: "same-origin" }));
}

/**
 * The offline worker's copy, read directly: if the worker answered a fetch with it, Chromium would drop that
 * machine code.
 * @param {Asset} file
 */
async function storedCopy({ url }) {
  try {
    const applies = url.endsWith(".wasm") && isStoredOffline && !failed.has(url);
    return applies ? await caches.match(url) : undefined;
  } catch {
    return undefined; // storage is blocked
  }
}
