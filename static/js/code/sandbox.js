// One disposable interpreter for pupils' code, and what isolates it.
//
// A worker made from a data: address has no origin, so browsers refuse it all storage. It also inherits the policy
// of the document that made it. That is an empty frame whose policy allows no request at all, even to this site.

import { make } from "../page/dom.js";
import { Fault } from "../page/status.js";
import { bytesOf } from "../runtime/files.js";
import { dataAddressOf, wasmGcCanCrash } from "../runtime/shims.js";

/** @typedef {import("../runtime/exchange.js").CodeJob} CodeJob */

const POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'; worker-src data:";
const START_LIMIT_MS = 60_000;
const MOST_TIMEOUTS = 20; // see solver/job.py
const MOST_CHARACTERS = 30_000_000; // from one job
export const SANDBOX_FILES = [
  "sandbox-worker.js",
  "pyodide.asm.wasm",
  "sandbox-library.zip",
  "sandbox-runner.zip",
  "pyodide-lock.json",
];

/** Taken before any pupil's code has run. It starts the later interpreters in a fraction of the time. */
let snapshot = /** @type {Uint8Array<ArrayBuffer> | undefined} */ (undefined);
let address = "";
/** @type {HTMLIFrameElement | undefined} */
let frame;

/** An isolated worker. @param {string} script its data: address */
function walledWorker(script) {
  if (!frame) {
    frame = /** @type {HTMLIFrameElement} */ (make("iframe", { id: "sandbox", hidden: "" }));
    document.body.append(frame);
    frame.contentDocument?.head.append(make("meta", { "http-equiv": "Content-Security-Policy", content: POLICY }));
  }
  const inside = /** @type {Window & typeof globalThis} */ (frame.contentWindow);
  return new inside.Worker(script, { type: "module" });
}

export class Sandbox {
  ended = false;
  ready = false;

  /** @type {Worker | undefined} */
  #worker;
  /** Hears each message, and then nothing at all when the sandbox ends. @type {(message?: any) => void} */
  #hear = () => {};
  #timer = 0;

  constructor() {
    /** Settles once it can run a job, or has been ended. It rejects with a Fault. */
    this.started = this.#start();
    this.started.catch(() => this.end());
  }

  /**
   * The lines that a job emits, until it finishes, dies or keeps us waiting too long.
   * @param {CodeJob} job
   * @returns {Promise<string[]>}
   */
  async run({ text, package: name, timeout_seconds: seconds }) {
    await this.started;
    if (this.ended) return [];
    const mostLines = JSON.parse(text).cases.length; // the pupil's code can emit lines too
    const lines = /** @type {string[]} */ ([]);
    let characters = 0;
    let began = performance.now();
    return new Promise((resolve) => {
      this.#hear = (message) => {
        clearTimeout(this.#timer);
        if (this.ended || message?.done) return resolve(lines);
        if (performance.now() - began > MOST_TIMEOUTS * seconds * 1000) return this.end();
        if (message === "") return this.#endAfter(seconds * 1000);
        if (typeof message !== "string" || lines.length >= mostLines) return this.end();
        characters += message.length;
        if (characters > MOST_CHARACTERS) return this.end();
        lines.push(message);
        began = performance.now();
        this.#endAfter(seconds * 1000);
      };
      this.#endAfter(seconds * 1000);
      this.#worker?.postMessage({ name, text });
    });
  }

  end() {
    if (this.ended) return;
    this.ended = true;
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#hear();
  }

  async #start() {
    const [script, wasm, library, runner, lockFile] = await Promise.all(SANDBOX_FILES.map(bytesOf));
    if (this.ended) return;
    address ||= dataAddressOf(script, "text/javascript");
    const worker = walledWorker(address);
    this.#worker = worker;
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#hear({ broken: true });
    };
    const first = await new Promise((resolve) => {
      this.#hear = resolve;
      this.#timer = window.setTimeout(resolve, START_LIMIT_MS, { broken: true });
      worker.postMessage({ wasm, library, runner, lockFile, snapshot, avoidWasmGc: wasmGcCanCrash() });
    });
    clearTimeout(this.#timer);
    if (this.ended) return;
    if (!first.ready)
      throw new Fault("Python did not start. If this device is short of memory, close some other tabs.");
    snapshot ??= first.snapshot;
    this.ready = true;
  }

  /** @param {number} milliseconds */
  #endAfter(milliseconds) {
    this.#timer = window.setTimeout(() => this.end(), milliseconds);
  }
}
