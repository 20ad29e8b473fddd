// Every place where we go behind PyScript's or Pyodide's back. docs/runtime.md says what to check on an upgrade.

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
 * worker made from a data: address. Browsers refuse most blob: addresses there, and WebKit cannot even read a Blob.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function addressOf(bytes, type = "application/octet-stream") {
  const isSingleFile = globalThis.document?.documentElement.hasAttribute("data-single-file");
  const takesBlobs = /^https?:/.test(self.origin) && !isSingleFile;
  return takesBlobs ? URL.createObjectURL(new Blob([bytes], { type })) : dataAddressOf(bytes, type);
}

/** @param {Uint8Array} bytes @param {string} type */
export function dataAddressOf(bytes, type) {
  let text = "";
  for (let start = 0; start < bytes.length; start += MOST_ARGUMENTS) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + MOST_ARGUMENTS));
  }
  return `data:${type};base64,${btoa(text)}`;
}

const MOST_ARGUMENTS = 8192;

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
 * In a worker. Pyodide has no option for WebAssembly that is already here, so hand it over when Pyodide compiles.
 * @param {Uint8Array<ArrayBuffer> | Promise<Uint8Array<ArrayBuffer> | WebAssembly.Module>} wasm
 * @returns {string} an `indexURL` with nothing to download. The file's name falls harmlessly after the "#".
 */
export function supplyWebAssembly(wasm) {
  const stock = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (_empty, imports) => {
    WebAssembly.instantiateStreaming = stock;
    const given = await wasm;
    const module = given instanceof Uint8Array ? await WebAssembly.compile(given) : given;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return "data:,#";
}

/**
 * In the page. Whether this is an iPhone or iPad, where wasm-gc can crash the tab. An iPad calls itself a Mac, and
 * only its touch screen gives it away, which a worker cannot see.
 */
export function wasmGcCanCrash() {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPad|iPhone|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
}

/**
 * In a worker. Pyodide has two small wasm-gc modules, and uses JavaScript in place of one that does not compile, so
 * refuse them. It compiles the first as it is imported, so call this before that.
 */
export function refuseWasmGc() {
  const { compile, Module } = WebAssembly;
  /** @template {AllowSharedBufferSource} T @param {T} bytes */
  const checked = (bytes) => {
    const text = bytes.byteLength <= MOST_WASM_GC_BYTES ? new TextDecoder().decode(bytes) : "";
    if (WASM_GC_EXPORTS.test(text)) throw new WebAssembly.CompileError("wasm-gc is switched off");
    return bytes;
  };
  WebAssembly.compile = async (bytes) => compile(checked(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(checked(bytes)) });
}

const WASM_GC_EXPORTS = /JsvError_Check|trampoline_call/;
const MOST_WASM_GC_BYTES = 4096;

/**
 * In a worker. Pyodide takes only an address for its standard library.
 * @param {BufferSource} library
 * @returns {string} its `stdLibURL`
 */
export function supplyLibrary(library) {
  const address = "data:,library";
  const stock = globalThis.fetch;
  globalThis.fetch = async (url, options) => (String(url) === address ? new Response(library) : stock(url, options));
  return address;
}

/**
 * In a worker. As it starts, Emscripten wraps hundreds of JavaScript functions, and compiles a tiny module for each.
 * Those for one signature are all the same, so compile each only once.
 */
export function reuseWrapperModules() {
  const { Module } = WebAssembly;
  /** @type {Map<string, WebAssembly.Module>} */
  const compiled = new Map();
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      if (!(bytes instanceof Uint8Array) || bytes.length > MOST_WRAPPER_BYTES) return new Module(bytes);
      const key = bytes.join();
      const module = compiled.get(key) ?? new Module(Uint8Array.from(bytes));
      compiled.set(key, module);
      return module;
    },
  });
}

const MOST_WRAPPER_BYTES = 64;

/**
 * In the sandbox, which may fetch nothing.
 * @param {Uint8Array<ArrayBuffer>} wasm
 * @param {Uint8Array<ArrayBuffer>} library
 * @returns Pyodide's options
 */
export function supplyEverything(wasm, library) {
  globalThis.fetch = async () => new Response(null);
  reuseWrapperModules();
  return { indexURL: supplyWebAssembly(wasm), stdLibURL: supplyLibrary(library) };
}

/** In the sandbox. Pyodide has no option for its greatest size. Past this one, Python raises MemoryError. @param {number} bytes */
export function limitMemory(bytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > bytes) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/**
 * In the sandbox. Emscripten keeps files outside Python's memory, with no limit. Past this one, the disk is full.
 * @param {any} FS
 * @param {number} bytes that may be written in all
 */
export function limitFiles(FS, bytes) {
  const NO_SPACE = 51;
  const { MEMFS } = FS.filesystems;
  let left = bytes;
  for (const name of ["expandFileStorage", "resizeFileStorage"]) {
    const resize = MEMFS[name];
    MEMFS[name] = (/** @type {{ usedBytes: number }} */ file, /** @type {number} */ size) => {
      const added = Math.max(0, size - file.usedBytes);
      if (added > left) throw new FS.ErrnoError(NO_SPACE);
      left -= added;
      resize(file, size);
    };
  }
}
