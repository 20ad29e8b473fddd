// The Python worker: starting it, calling it, and noticing when it dies.

import { hooks } from "@pyscript/core/js";
import { make } from "../page/dom.js";
import { Fault } from "../page/status.js";
import { isStoredOffline } from "./download.js";
import { bytesOf, scriptUrlOf, unzippedBytesOf, webAssemblyOf } from "./files.js";
import { asset, release } from "./release.js";
import { addressOf, dropHookThatNeedsEval, wasmGcCanCrash } from "./shims.js";

/** @typedef {Worker & { ready: Promise<unknown>, sync: Record<string, (...args: unknown[]) => Promise<string>> }} PyWorker */

const START_LIMIT_MS = 60_000;
const SILENCE_LIMIT_MS = 90_000;

const WASM = "pyodide.asm.wasm";

/** What the page downloads for the worker. A returning visitor's largest two need not pass through it. */
export const runtimeFiles = [
  "worker.py",
  ...Object.keys(release.pyscript.files),
  ...(isStoredOffline ? [] : [WASM, release.pyscript.interpreter]),
  "python_stdlib.zip",
  "pyodide-lock.json",
];

dropHookThatNeedsEval(hooks);

/**
 * Add `<script type="py" worker src="worker.py" config="…">` to the page, which PyScript turns into a worker.
 * PyScript hangs on a file that fails to arrive, so the tag points at copies that are already here: the offline
 * worker's, which need no waiting for, or else the page's.
 * @returns {Promise<PyWorker>}
 */
async function declareWorker() {
  const copyOf = async (/** @type {string} */ name) =>
    isStoredOffline ? asset(name).url : addressOf(await bytesOf(name));
  const files = Object.entries(release.pyscript.files).map(async ([name, path]) => [await copyOf(name), path]);
  const config = {
    files: Object.fromEntries(await Promise.all(files)),
    interpreter: await scriptUrlOf(release.pyscript.interpreter),
  };
  const tag = make("script", {
    type: "py",
    worker: "",
    src: await copyOf("worker.py"),
    config: JSON.stringify(config),
  });
  return new Promise((resolve) => {
    const onWorker = async () => {
      await null; // PyScript sets `xworker` just after it calls its hooks
      if (!("xworker" in tag)) return;
      hooks.main.onWorker.delete(onWorker);
      tag.remove();
      resolve(/** @type {PyWorker} */ (tag.xworker));
    };
    hooks.main.onWorker.add(onWorker);
    document.body.append(tag);
  });
}

/** The worker is gone, with all that it was given. A new one may well succeed. */
export class WorkerDied extends Error {}

export class Python {
  /** What this worker has been handed: the site's files, and storage entries. */
  provided = new Set();
  remembered = new Map();
  ready = false;
  dead = false;
  /** @type {(fraction: number) => void} */
  onProgress = () => {};

  /** @type {PyWorker | undefined} */
  #worker;
  /** A terminated worker's calls never settle, so these reject them. @type {Set<(error: Error) => void>} */
  #waiting = new Set();
  #watchdog = 0;

  constructor() {
    this.started = this.#start();
    this.started.catch(() => this.stop());
  }

  /**
   * Call a function of static/worker.py.
   * @param {string} name
   * @param {unknown[]} args
   */
  async call(name, ...args) {
    if (this.dead || !this.#worker) throw new WorkerDied();
    try {
      return await this.#whileAlive(this.#worker.sync[name](...args), SILENCE_LIMIT_MS);
    } catch {
      this.stop(); // Python catches its own errors, so this one broke the interpreter
      throw new WorkerDied();
    }
  }

  stop() {
    this.dead = true;
    this.#worker?.terminate();
    for (const reject of this.#waiting) reject(new WorkerDied());
  }

  async #start() {
    const began = performance.now();
    const everything = Promise.all([...runtimeFiles.map(bytesOf), webAssemblyOf(WASM)]);
    const launched = this.#launch(); // PyScript gets going while the WebAssembly is still on its way
    launched.catch(() => {});
    await everything;
    try {
      // Scripts are imported by URL, so a host that forbids caching sends them again: allow time for that.
      await this.#whileAlive(launched, START_LIMIT_MS + performance.now() - began);
      await this.call("more"); // PyScript reports ready even after an import error
    } catch {
      throw new Fault("Python did not start. If this device is short of memory, close some other tabs.");
    }
    this.ready = true;
  }

  async #launch() {
    const library = unzippedBytesOf("python_stdlib.zip"); // while the worker loads Pyodide's script
    library.catch(() => {});
    const worker = await declareWorker();
    this.#worker = worker;
    if (this.dead) return worker.terminate();
    worker.addEventListener("error", () => this.stop());
    worker.addEventListener("message", ({ data }) => this.#hear(data, library));
    await worker.ready;
  }

  /** @param {unknown} message @param {Promise<ArrayBuffer>} library */
  #hear(message, library) {
    if (typeof message === "string" && message.startsWith("progress ")) {
      this.#watch(SILENCE_LIMIT_MS);
      this.onProgress(Number(message.split(" ")[1]));
    } else if (message instanceof Object && "wantsFiles" in message) {
      this.#deliver(/** @type {MessagePort} */ (message.wantsFiles), library).catch(() => this.stop());
    }
  }

  /** Answer interpreter.js. @param {MessagePort} port @param {Promise<ArrayBuffer>} library */
  async #deliver(port, library) {
    /** @type {import("./interpreter.js").Delivery} */
    const delivery = {
      standardLibrary: await library,
      lockFile: await bytesOf("pyodide-lock.json"),
      lifeLock: `letterbench-worker-${Math.random()}`,
      avoidWasmGc: wasmGcCanCrash(),
    };
    port.onmessage = () => navigator.locks.request(delivery.lifeLock, () => this.stop());
    port.postMessage(delivery, [delivery.standardLibrary]);
    port.postMessage(await webAssemblyOf(WASM));
  }

  /**
   * @template T
   * @param {Promise<T>} work
   * @param {number} limit
   * @returns {Promise<T>}
   */
  #whileAlive(work, limit) {
    return new Promise((resolve, reject) => {
      if (this.dead) reject(new WorkerDied());
      this.#waiting.add(reject);
      this.#watch(limit);
      work.then(resolve, reject).finally(() => {
        this.#waiting.delete(reject);
        if (!this.#waiting.size) clearTimeout(this.#watchdog);
      });
    });
  }

  /** @param {number} limit */
  #watch(limit) {
    clearTimeout(this.#watchdog);
    const due = Date.now() + limit;
    // A timer that fires far too late means that the device slept, not that the worker hung.
    this.#watchdog = window.setTimeout(() => (Date.now() - due > 5000 ? this.#watch(limit) : this.stop()), limit);
  }
}
