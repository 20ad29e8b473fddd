// The worker that runs pupils' code. sandbox.js isolates it; in here are only its limits and its timer.

// @ts-expect-error: it comes without types
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { limitFiles, limitMemory, refuseWasmGc, supplyEverything } from "../runtime/shims.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/**
 * A `snapshot` is the memory of an interpreter that has just started. Without one, the worker makes one.
 * @typedef {{ wasm: Bytes, library: Bytes, runner: Bytes, lockFile: Bytes, snapshot?: Bytes, avoidWasmGc: boolean }} Kit
 */

const MOST_MEMORY = 256 * 2 ** 20;
const MOST_WRITTEN = 128 * 2 ** 20;
const RUNNER = "/lib/runner.zip";
const FIRST_START = `import sys; sys.path.append("${RUNNER}"); import runner`;
// A snapshot would give every interpreter the same random numbers.
const EVERY_START = "import random; random.seed(); lambda name, text, emit: __import__(name).run_job(text, emit)";
const SIGALRM = 14;
const MS_PER_ALARM = 20;

/** @param {Kit} kit */
async function start({ wasm, library, runner, lockFile, snapshot, avoidWasmGc }) {
  limitMemory(MOST_MEMORY);
  Reflect.deleteProperty(self, "Worker"); // another would be as isolated, but have no such limit
  if (avoidWasmGc) refuseWasmGc();
  const { loadPyodide } = await import("pyodide");
  const pyodide = await loadPyodide({
    ...supplyEverything(wasm, library),
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    createPyodideModule,
    lockFileContents: new TextDecoder().decode(lockFile),
    jsglobals: Object.create(null),
    env: { PYTHONHASHSEED: "0" }, // sets keep one order, so that a verdict repeats
    stdout() {},
    stderr() {},
  });
  pyodide.FS.writeFile(RUNNER, runner);
  if (!snapshot) pyodide.runPython(FIRST_START);
  const made = snapshot ? undefined : pyodide.makeMemorySnapshot();
  const runJob = pyodide.runPython(EVERY_START);
  limitFiles(pyodide.FS, MOST_WRITTEN);
  pyodide.setInterruptBuffer(alarmClock());

  self.onmessage = ({ data }) => {
    try {
      runJob(data.name, data.text, (/** @type {unknown} */ line) => postMessage(String(line)));
      postMessage({ done: true });
    } catch {
      postMessage({ broken: true });
    }
  };
  postMessage({ ready: true, snapshot: made }, { transfer: made ? [made.buffer] : [] });
}

/**
 * Stands in for the system's interval timer. As Python runs, it keeps reading item 0 for the number of a signal.
 * @returns {any}
 */
function alarmClock() {
  let due = 0;
  return {
    get 0() {
      const now = Date.now();
      if (now < due) return 0;
      due = now + MS_PER_ALARM;
      return SIGALRM;
    },
    set 0(_cleared) {},
  };
}

self.onmessage = ({ data }) =>
  start(data).catch((error) => {
    console.error(error);
    postMessage({ broken: true });
  });
