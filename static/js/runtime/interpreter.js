// The `interpreter` of pyscript.toml. PyScript cannot pass options to Pyodide, so this module adds ours. They start
// it from the files that the page has downloaded and checked: nothing is fetched twice, whatever the host's headers.

import { loadPyodide as loadStockPyodide } from "pyodide";
// @ts-expect-error: it comes without types
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { addressOf, hideStorage, supplyWebAssembly } from "./shims.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{ wasm: Bytes, wasmUrl: string, standardLibrary: Bytes, lockFile: Bytes, lifeLock: string }} Delivery */

hideStorage();

/** @param {object} options PyScript's own */
export async function loadPyodide(options) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ wantsFiles: port2 }, { transfer: [port2] });
  /** @type {Delivery} */
  const { wasm, wasmUrl, standardLibrary, lockFile, lifeLock } = await new Promise((resolve) => {
    port1.onmessage = (event) => resolve(event.data);
  });
  // The lock is freed only when this worker dies, which is how the page finds out.
  navigator.locks?.request(lifeLock, () => new Promise(() => port1.postMessage("locked"))).catch(() => {});

  return loadStockPyodide({
    ...options,
    createPyodideModule,
    indexURL: supplyWebAssembly(wasm, wasmUrl),
    stdLibURL: addressOf(standardLibrary),
    lockFileContents: new TextDecoder().decode(lockFile),
  });
}
