// A view's reply can carry a job, which is a pupil's or a teacher's code to run. This module chooses the sandbox for
// it, and is the one place that knows what is running. Python is told with each request: see solver/web/jobs.py.

import { hideProgress, showProgress } from "../page/status.js";
import { fractionHere } from "../runtime/files.js";
import { SANDBOX_FILES, Sandbox } from "./sandbox.js";

const SLOW_MS = 400;
const RUNNER = "runner"; // see Job in solver/job.py

/** Those of the current press, by the package that runs in each. @type {Map<string, Sandbox>} */
const inUse = new Map();
/** The lines of this press's jobs that always give the same ones, by their text. @type {Map<string, string[]>} */
const known = new Map();
/** One in which no code has run. @type {Sandbox | undefined} */
let spare;
/** @type {{ press: object, subject: string, stage: string, results: string[][], leftOut: number } | null} */
let current = null;

export function pressBeingRun() {
  return current?.press ?? null;
}

/** The JSON form of Running in solver/web/protocol.py. @param {string} action the request's */
export function describeRunning(action) {
  if (!current) return null;
  const { subject, stage, results, leftOut } = current;
  return action === "ran" ? { subject, stage, results: results.slice(leftOut), left_out: leftOut } : { subject, stage };
}

/**
 * Run one of a press's jobs. Its first gets a clean interpreter, and ends the jobs of any earlier press.
 * @param {import("../runtime/exchange.js").CodeJob} job
 * @param {object} press
 */
export async function runJob(job, press) {
  if (press !== current?.press) endJobs();
  if (job.fresh) inUse.get(RUNNER)?.end();
  const { subject, stage } = job;
  const results = current?.press === press && current.subject === subject ? current.results : [];
  current = { press, subject, stage, results, leftOut: job.text ? results.length : 0 };
  if (!job.text) return; // Python has lost the earlier results, and asks for them all
  const lines = known.get(job.text) ?? (await sandboxFor(job.package).run(job));
  if (job.package !== RUNNER && press === current?.press) known.set(job.text, lines);
  results.push(lines);
}

/** No interpreter outlives its press, so nothing that a program left behind goes on running. */
export function endJobs() {
  for (const sandbox of inUse.values()) sandbox.end();
  inUse.clear();
  known.clear();
  current = null;
}

/** Keep an interpreter ready while the answer asks for one, and only then. */
export function warmRunner() {
  if (current) return;
  if (document.querySelector("#answer [data-warm-runner]")) liveSpare();
  else spare?.end();
}

/** @param {string} name a package's */
function sandboxFor(name) {
  const earlier = inUse.get(name);
  if (earlier && !earlier.ended) return earlier;
  const sandbox = liveSpare();
  spare = undefined;
  inUse.set(name, sandbox);
  if (!sandbox.ready) showLoading(sandbox);
  return sandbox;
}

function liveSpare() {
  if (!spare || spare.ended) spare = new Sandbox();
  return spare;
}

/** @param {Sandbox} starting */
function showLoading(starting) {
  let isShown = false;
  const timer = setInterval(() => {
    const fraction = fractionHere(SANDBOX_FILES);
    if (starting.ready || starting.ended) {
      clearInterval(timer);
      if (isShown) hideProgress();
    } else if (isShown || fraction < 1) {
      isShown = true;
      showProgress("Loading Python for your code…", fraction * 0.95);
    }
  }, SLOW_MS);
}
