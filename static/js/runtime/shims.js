// Every place where we go behind PyScript's or Pyodide's back. docs/runtime.md names the test of each, and says
// what to check on an upgrade.

/**
 * In the page. PyScript sends function hooks to a worker with `eval`, which our policy forbids. Its one hook of
 * that kind only serves `pyscript.fs`, which we do not use.
 * @param {{ worker: { onBeforeRunAsync: Set<unknown> } }} hooks
 */
export function dropHookThatNeedsEval(hooks) {
  hooks.worker.onBeforeRunAsync.clear();
}

/**
 * In the worker. PyScript opens IndexedDB to cache packages, and does not start where storage is blocked. We have
 * it install none, so it gets a database that is always empty.
 */
export function hideStorage() {
  /** @param {unknown} result */
  const settled = (result) => {
    const request = { onsuccess: (/** @type {unknown} */ _event) => {} };
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const entries = { getAllKeys: () => settled([]), clear: () => settled(undefined) };
  const database = { transaction: () => ({ objectStore: () => entries }), close() {} };
  Object.defineProperty(globalThis, "indexedDB", { value: { open: () => settled(database) } });
}

/**
 * Pyodide's `indexURL` for a WebAssembly file that is already here. Pyodide has no option for that file alone: it
 * adds the file's name to this address, where it falls harmlessly after the "#".
 * @param {Blob} wasm
 */
export function indexUrlOf(wasm) {
  return `${URL.createObjectURL(wasm)}#`;
}

/**
 * In the worker. Chromium keeps a module's machine code for the next visit, but only if the module came from its
 * own HTTP cache. So try that copy first, without touching the network.
 * @param {string} url
 */
export function preferCompiledCode(url) {
  const instantiate = WebAssembly.instantiateStreaming;
  const cached = fetch(url, { cache: "only-if-cached", mode: "same-origin" });
  cached.catch(() => {});
  WebAssembly.instantiateStreaming = (delivered, imports) =>
    instantiate(cached, imports).catch(() => instantiate(delivered, imports));
}
