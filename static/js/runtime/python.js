// The Python worker: starting it, calling it, and noticing when it dies.

import { Fault } from "../page/status.js";
import { download } from "./download.js";
import { asset, assetsIn, home, release } from "./release.js";

/** @typedef {Worker & { sync: Record<string, (...args: unknown[]) => Promise<string>> }} PyWorker */

const START_LIMIT_MS = 60_000;
const SILENCE_LIMIT_MS = 90_000;

const config = { name: "pyscript.toml", url: new URL("pyscript.toml", home).href, size: release.configSize };
export const runtimeFiles = [...assetsIn("runtime", "stdlib", "solver"), config];

/** The worker is gone, with all that it was given. A new one may well succeed. */
export class WorkerDied extends Error {}

export class Python {
  /** What this worker has been handed: data files and uploads, and storage entries. */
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
    if (typeof WebAssembly !== "object") {
      throw new Fault(
        "This browser has WebAssembly switched off, or is too old for it, and Python needs it. " +
          "Allow it for this site, or use a current Chrome, Edge, Firefox or Safari.",
      );
    }
    const began = performance.now();
    const everything = Promise.all(runtimeFiles.map(download));
    // PyScript is small, so it gets going while the interpreter is still on its way.
    const own = runtimeFiles.filter(({ name }) => /\.(js|toml|py)$/.test(name));
    const launched = Promise.all(own.map(download)).then(() => this.#launch());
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
    const { PyWorker, hooks } = await import(asset("core.js").url);
    await customElements.whenDefined("py-script"); // or the worker lacks the pyscript module
    if (this.dead) return;
    hooks.worker.onBeforeRunAsync.clear(); // PyScript's one use of eval
    hooks.main.onWorker.clear();
    hooks.main.onWorker.add((/** @type {unknown} */ _, /** @type {PyWorker} */ worker) => {
      this.#worker = worker;
      worker.addEventListener("error", () => this.stop());
      worker.addEventListener("message", ({ data }) => this.#hear(data));
    });
    // Without `version`, PyScript would quietly fetch Pyodide from a CDN.
    const version = new URL("interpreter.js", import.meta.url).href;
    await PyWorker(asset("worker.py").url, { async: true, config: config.url, version });
  }

  /** @param {unknown} message */
  #hear(message) {
    if (typeof message === "string" && message.startsWith("progress ")) {
      this.#watch(SILENCE_LIMIT_MS);
      this.onProgress(Number(message.split(" ")[1]));
    } else if (message instanceof Object && "wantsFiles" in message) {
      this.#deliver(/** @type {MessagePort} */ (message.wantsFiles)).catch(() => this.stop());
    }
  }

  /** Answer interpreter.js. @param {MessagePort} port */
  async #deliver(port) {
    const files = new Map();
    for (const file of runtimeFiles.filter(({ name }) => /\.(wasm|zip|json)$/.test(name))) {
      files.set(file.name, (await download(file)).slice()); // the original is kept for a restart
    }
    await Promise.all(runtimeFiles.map(download));
    const lock = `letterbench-worker-${Math.random()}`;
    port.onmessage = () => navigator.locks.request(lock, () => this.stop());
    const buffers = [...files.values()].map((bytes) => bytes.buffer);
    port.postMessage({ pyodideUrl: asset("pyodide.mjs").url, lock, files }, buffers);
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
        clearTimeout(this.#watchdog);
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
