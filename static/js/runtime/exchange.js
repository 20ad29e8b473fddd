// One request to Python, with all that it takes: a live worker, the saved data, and any file that it asks for.

import { describeRunning } from "../code/jobs.js";
import { sectionOf } from "../page/forms.js";
import { Fault, hideProgress, showProgress } from "../page/status.js";
import { firstPython } from "../start.js";
import { bytesOf, fractionHere } from "./files.js";
import { Python, runtimeFiles, WorkerDied } from "./python.js";
import { release, siteAddress } from "./release.js";
import * as store from "./store.js";
import { addLaterStyles, hasAllStyles } from "./styles.js";

/**
 * @typedef {object} Job
 * @property {import("../page/state.js").State} state
 * @property {string} action
 * @property {Record<string, string>} inputs
 * @property {Map<string, import("../page/state.js").Upload>} uploads
 * @property {Date} time
 * @property {Job} [press] with the action "ran": the action that set a pupil's code going
 *
 * @typedef {{ text: string, timeout_seconds: number, fresh: boolean, package: string, stage: string,
 *   subject: string }} CodeJob
 * The JSON form of Job in solver/job.py.
 *
 * @typedef {object} Reply The JSON form of Reply in solver/web/protocol.py.
 * @property {string} [html]
 * @property {string} [say]
 * @property {{ message: string, field: string }} [error]
 * @property {Record<string, string | null>} [fields]
 * @property {Record<string, string | null>} [save]
 * @property {string} [focus]
 * @property {string} [dialog]
 * @property {string} [toast]
 * @property {string} [undo]
 * @property {boolean} [stale]
 * @property {string | null} [copy]
 * @property {{ name: string, media_type: string, text: string, data: string }} [download]
 * @property {string} [go]
 * @property {CodeJob | null} [job]
 * @property {Record<string, string>} [overruled] the settings that have no effect, each with the reason
 * @property {boolean} [refused] the view raised the error, so it has no answer
 * @property {boolean} [more] the view is streaming
 * @property {string} [needs] a file of the site to hand over before asking again
 * @property {"memory" | "bug"} [fault]
 */

const SLOW_MS = 500;

let python = firstPython;
let cancelled = false;

/** Resolves once Python has started, or has failed to. */
export function pythonSettled() {
  return python.started.catch(() => {});
}

/** Stop whatever Python is doing. Only ending the worker can interrupt it. */
export function cancel() {
  cancelled = true;
  python.stop();
}

/**
 * The first reply to a job, or null if `abandoned` settles while a download is awaited.
 * @param {Job} job
 * @param {Promise<void>} abandoned
 * @returns {Promise<Reply | null>}
 */
export async function ask(job, abandoned) {
  cancelled = false;
  for (let deaths = 0; ; deaths += 1) {
    if (python.dead) python = new Python();
    try {
      return await askWorker(job, abandoned);
    } catch (error) {
      if (!(error instanceof WorkerDied)) throw error;
      if (cancelled) throw new Fault("Stopped. What you typed is still here.");
      if (deaths > 0) throw new Fault("Python stopped, most likely for lack of memory. Try a smaller input.");
    } finally {
      hideProgress();
    }
  }
}

/** The next reply of a streaming view, or null if the view must be asked afresh. */
export async function more() {
  try {
    const reply = await callView("more");
    if (!reply.needs) return reply;
    await provide(comingWith(reply.needs));
  } catch (error) {
    if (!(error instanceof WorkerDied)) throw error;
    throw new Fault(cancelled ? "Stopped." : "Python stopped, most likely for lack of memory.");
  } finally {
    hideProgress();
  }
  return null;
}

/** @param {Job} job @param {Promise<void>} abandoned */
async function askWorker(job, abandoned) {
  // Word tools fetch the lexicon beside the runtime, not after it. The other tools never wait for it.
  let wanted = "words" in sectionOf(job.state.tool).dataset ? release.starter : [];
  wanted = [...wanted, ...(release.needs[`${job.state.tool}/${job.state.mode}`] ?? [])];
  for (;;) {
    const files = wanted.filter((name) => !python.provided.has(name));
    if (!python.ready || files.length || !hasAllStyles()) {
      const arrived = Promise.all([python.started, store.load(), addLaterStyles(), ...files.map(bytesOf)]);
      const awaited = python.ready ? files : [...runtimeFiles, ...files];
      if (!(await showingDownload(awaited, Promise.race([arrived, abandoned])))) return null;
    }
    await provide(files);
    const basis = store.revision; // news from another tab can move it on while Python works
    await mirrorStorage();
    // A File is only a handle, so sending it costs nothing. The worker reads those that the view opens.
    const handles = [...job.uploads.values()].map(({ file }) => file);
    const reply = await callView("ask", describe(job), handles);
    if (reply.needs) {
      wanted = comingWith(reply.needs);
    } else if (!reply.save || !Object.keys(reply.save).length || (await store.save(reply.save, basis))) {
      document.dispatchEvent(new CustomEvent("reply", { detail: reply }));
      return reply;
    } else {
      await store.load();
    }
  }
}

/**
 * A file that Python asked for, and those that it is about to ask for. The word list brings its labels, but a
 * tool that reads only a label does not wait for the list.
 * @param {string} name
 */
function comingWith(name) {
  return name === release.starter[0] ? release.starter : (release.needs[name] ?? [name]);
}

/** @param {string[]} files */
async function provide(files) {
  const receiver = python;
  const send = async (/** @type {string} */ name) => {
    await receiver.call("provide", name, await bytesOf(name));
    receiver.provided.add(name);
  };
  await Promise.all(files.filter((name) => !receiver.provided.has(name)).map(send));
}

/**
 * @template T
 * @param {string[]} files
 * @param {Promise<T>} wait
 */
async function showingDownload(files, wait) {
  const update = () => {
    const fraction = fractionHere(files);
    if (python.ready)
      showProgress(files.every((name) => name.endsWith(".zip")) ? "Loading…" : "Loading words…", fraction);
    else showProgress(fraction < 1 ? "Loading Python…" : "Starting Python…", fraction * 0.95);
  };
  if (!python.ready) update();
  const timer = setInterval(update, python.ready ? SLOW_MS : 100);
  try {
    return await wait;
  } finally {
    clearInterval(timer);
  }
}

/** @param {string} name @param {unknown[]} args @returns {Promise<Reply>} */
async function callView(name, ...args) {
  /** @type {number | null} */
  let fraction = null;
  python.onProgress = (reported) => {
    fraction = reported;
  };
  const timer = setInterval(() => showProgress("Working…", fraction, true), SLOW_MS);
  try {
    /** @type {Reply} */
    const reply = JSON.parse(await python.call(name, ...args));
    if (reply.fault === "bug") throw new Fault("Something went wrong on our side. What you typed is still here.");
    if (reply.fault === "memory") {
      python.stop(); // WebAssembly never gives memory back
      throw new WorkerDied();
    }
    return reply;
  } finally {
    clearInterval(timer);
  }
}

async function mirrorStorage() {
  for (const key of new Set([...store.saved.keys(), ...python.remembered.keys()])) {
    const text = store.saved.get(key);
    if (python.remembered.get(key) === text) continue;
    await (text === undefined ? python.call("remember", key) : python.call("remember", key, text));
    python.remembered.set(key, text);
  }
}

/** The JSON form of Request in solver/web/protocol.py. @param {Job} job */
function describe({ state, action, inputs, uploads, time }) {
  const files = [...uploads].map(([name, { id, file }]) => [name, { id, name: file.name, size: file.size }]);
  const localTime = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return JSON.stringify({
    tool: state.tool,
    mode: state.mode,
    fields: Object.fromEntries(state.fields),
    action,
    inputs,
    running: describeRunning(action),
    uploads: Object.fromEntries(files),
    now: time.getTime() / 1000,
    today: localTime.toISOString().slice(0, 10),
    site: siteAddress,
  });
}
