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
