// A view's reply can carry a job, which is a pupil's code to run. This module chooses the sandbox for it.

import { hideProgress, showProgress } from "../page/status.js";
import { fractionHere } from "../runtime/files.js";
import { SANDBOX_FILES, Sandbox } from "./sandbox.js";

const SLOW_MS = 400;

/** @type {Sandbox | undefined} */
let sandbox;
/** Stands for the press whose jobs are being run. @type {object | null} */
let current = null;

export function pressBeingRun() {
  return current;
}

/**
 * Run one of a press's jobs. Its first gets a clean interpreter, and ends the jobs of any earlier press.
 * @param {import("../runtime/exchange.js").CodeJob} job
 * @param {object} press
 */
export function runJob(job, press) {
  if (sandbox?.used && (job.fresh || press !== current)) sandbox.end();
  current = press;
  const chosen = liveSandbox();
  if (!chosen.ready) showLoading(chosen);
  return chosen.run(job);
}

/** No interpreter outlives its press, so nothing that a program left behind goes on running. */
export function endJobs() {
  if (sandbox?.used) sandbox.end();
  current = null;
}

/** Keep an interpreter ready while the answer asks for one, and only then. */
export function warmRunner() {
  if (current) return;
  if (document.querySelector("#answer [data-warm-runner]")) liveSandbox();
  else sandbox?.end();
}

function liveSandbox() {
  if (!sandbox || sandbox.ended) sandbox = new Sandbox();
  return sandbox;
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
