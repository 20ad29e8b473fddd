// Runs in the worker, where PyScript takes it for Pyodide. It starts the real Pyodide from the files that the
// page has already downloaded and checked, so that nothing is fetched twice whatever the host's cache headers.

/** @typedef {{ pyodideUrl: string, lock: string, files: Map<string, Uint8Array<ArrayBuffer>> }} Delivery */

// PyScript opens IndexedDB to cache packages, and fails where storage is blocked. We install no packages,
// so it gets a database that is always empty.
/** @param {unknown} result */
function settled(result) {
  const request = { onsuccess: (/** @type {unknown} */ _event) => {} };
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}
const entries = { getAllKeys: () => settled([]), clear: () => settled(undefined) };
const database = { transaction: () => ({ objectStore: () => entries }), close() {} };
Object.defineProperty(globalThis, "indexedDB", { value: { open: () => settled(database) } });

/** @param {object} options */
export async function loadPyodide(options) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ wantsFiles: port2 }, { transfer: [port2] });
  /** @type {Delivery} */
  const { pyodideUrl, lock, files } = await new Promise((resolve) => {
    port1.onmessage = (event) => resolve(event.data);
  });
  // The lock is freed only when this worker dies, which is how the page finds out.
  navigator.locks?.request(lock, () => new Promise(() => port1.postMessage("locked"))).catch(() => {});

  preferCompiledCode(new URL("pyodide.asm.wasm", pyodideUrl));
  globalThis.fetch = async (resource) => {
    const name = String(resource).split("/").pop() ?? "";
    const bytes = files.get(name);
    files.delete(name);
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(bytes, { status: bytes ? 200 : 404, headers: { "Content-Type": type } });
  };
  const pyodide = await import(pyodideUrl);
  return pyodide.loadPyodide({ ...options, indexURL: new URL("./", pyodideUrl).href });
}

/**
 * A browser keeps a module's machine code for the next visit, which halves that start-up, but only if the module
 * came from its own HTTP cache. So try that copy first, without touching the network.
 * @param {URL} url
 */
function preferCompiledCode(url) {
  const instantiate = WebAssembly.instantiateStreaming;
  const cached = fetch(url, { cache: "only-if-cached", mode: "same-origin" });
  cached.catch(() => {});
  WebAssembly.instantiateStreaming = (delivered, imports) =>
    instantiate(cached, imports).catch(() => instantiate(delivered, imports));
}
