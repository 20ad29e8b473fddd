// The `interpreter` of pyscript.toml. PyScript cannot pass options to Pyodide, so this module adds ours. They start
// it from the files that the page has downloaded and checked: nothing is fetched twice, whatever the host's headers.

// @ts-expect-error: it comes without types
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { hideStorage, refuseWasmGc, reuseWrapperModules, supplyLibrary, supplyWebAssembly } from "./shims.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/**
 * What the page sends first. The WebAssembly follows it.
 * @typedef {{ standardLibrary: ArrayBuffer, lockFile: Bytes, lifeLock: string, avoidWasmGc: boolean }} Delivery
 */

hideStorage();
reuseWrapperModules();

/** @param {object} options PyScript's own */
export async function loadPyodide(options) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ wantsFiles: port2 }, { transfer: [port2] });
  const nextMessage = () =>
    new Promise((resolve) => {
      port1.onmessage = (event) => resolve(event.data);
    });
  /** @type {Delivery} */
  const { standardLibrary, lockFile, lifeLock, avoidWasmGc } = await nextMessage();
  const wasm = nextMessage();
  // The lock is freed only when this worker dies, which is how the page finds out.
  navigator.locks?.request(lifeLock, () => new Promise(() => port1.postMessage("locked"))).catch(() => {});

  if (avoidWasmGc) refuseWasmGc();
  const stock = await import("pyodide");
  return stock.loadPyodide({
    ...options,
    createPyodideModule,
    indexURL: supplyWebAssembly(wasm),
    stdLibURL: supplyLibrary(standardLibrary),
    lockFileContents: new TextDecoder().decode(lockFile),
  });
}
