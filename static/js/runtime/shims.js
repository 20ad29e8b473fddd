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
 * An address from which a worker can load these bytes. A page that is opened from a disk has no origin, nor has a
 * worker made from a data: address, and browsers refuse most blob: addresses there.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export async function addressOf(blob) {
  if (/^https?:/.test(self.origin) && !isInSingleFile()) return URL.createObjectURL(blob);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

const isInSingleFile = () => globalThis.document?.documentElement.hasAttribute("data-single-file");

/**
 * For the single file, the bundler makes these replacements in PyScript's text, and fails if one finds nothing.
 * @type {[RegExp, string][]}
 */
export const SINGLE_FILE_PATCHES = [
  // Its worker comes from a blob: address, which Chromium refuses for a module in a page from a disk.
  [
    /URL\.createObjectURL\(new Blob\((?=\[["'`]\/\*@\*\/)/g,
    'String((([code]) => "data:text/javascript," + encodeURIComponent(code))(',
  ],
  // It takes an `interpreter` whose address has no "//" for a version number, and goes to a CDN for that.
  [/\|(?=\[a-z0-9-\]\+:\\+\/)/g, "|data:|"],
];

/**
 * Pyodide's `indexURL` for a WebAssembly file that is already here. Pyodide has no option for that file alone: it
 * adds the file's name to this address, where it falls harmlessly after the "#".
 * @param {Blob} wasm
 */
export async function indexUrlOf(wasm) {
  return `${await addressOf(wasm)}#`;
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
