// The loop between the user and Python. Actions are answered in order and never dropped; of the user's edits,
// only the latest is answered, so a stale reply is never shown.

import { endJobs, pressBeingRun, runJob } from "../code/jobs.js";
import * as exchange from "../runtime/exchange.js";
import * as store from "../runtime/store.js";
import { formatAddress, parseAddress } from "./address.js";
import { clearError, markBusy, showAnswer, showError } from "./answer.js";
import { arrive } from "./arrival.js";
import { all } from "./dom.js";
import * as effects from "./effects.js";
import { exampleAnswerOf, fetchProse, sectionOf, toolFor } from "./forms.js";
import { overrule } from "./settings.js";
import { edit, isPlainExample, readAddress, state } from "./state.js";
import { Fault, hideProgress, showFault, speak, toast } from "./status.js";

/** @typedef {import("../runtime/exchange.js").Job} Job */
/** @typedef {import("../runtime/exchange.js").Reply} Reply */

/** @type {{ job: Job, done: (reply: Reply | null) => void }[]} */
const actions = [];
let edits = 0; // tells a reply whether its question still stands
let wanted = false; // whether the view needs asking for
let streaming = false;
let running = false;
let abandon = () => {};
/** What the last fault cut short. @type {{ job?: Job, view: boolean }} */
let lost = { view: true };

/** Show whatever the address now says. */
export function navigate() {
  const before = state;
  all("[data-change]:focus")[0]?.blur(); // so that what was typed there goes to the view that is being left
  followTakeOver();
  readAddress();
  endJobs();
  effects.closeDialog();
  closeMenus();
  clearError();
  const isNewScreen = before.tool !== state.tool || before.mode !== state.mode;
  const example = isNewScreen && isPlainExample() ? exampleAnswerOf(state.tool) : undefined;
  if (isNewScreen) {
    if (before.tool) showAnswer();
    showAnswer(example);
    if (before.tool) arrive();
  }
  questionChanged(!example);
}

/** Rewrite an address that another tool has taken over. */
function followTakeOver() {
  const address = parseAddress(location.hash);
  const tool = toolFor(address.tool, address.fields);
  if (tool !== address.tool) history.replaceState(null, "", formatAddress({ ...address, tool }));
}

export function closeMenus() {
  for (const menu of all("[popover]")) menu.hidePopover?.();
}

/** Change fields of the state, as the user would; null removes one. @param {Record<string, string | null>} changes */
export function setFields(changes) {
  edit(changes, true);
  questionChanged();
}

/** Ask again though the question is the same: time has passed, or saved data has changed. */
export async function refresh() {
  await store.load();
  wanted = true;
  run();
}

/** Do again whatever the last fault cut short. */
export function retry() {
  const { job, view } = lost;
  const isWanted = job?.state === state;
  if (isWanted) act(job.action, job.inputs, job.uploads);
  if (view || !isWanted) refresh();
}

/**
 * Call the view with an action.
 * @param {string} action
 * @param {Record<string, string>} [inputs]
 * @param {Job["uploads"]} [uploads]
 * @returns {Promise<Reply | null>} null if it failed
 */
export function act(action, inputs = {}, uploads = state.uploads) {
  return enqueue({ state, action, inputs, uploads, time: new Date() });
}

/** Stop a pupil's code, and tell the view. */
export function stopCode() {
  endJobs();
  return act("stopped");
}

/** @param {Job} job @returns {Promise<Reply | null>} */
function enqueue(job) {
  return new Promise((done) => {
    document.body.classList.remove("unhurried");
    actions.push({ job, done });
    run();
  });
}

/** Run the code that the reply to an action holds, and send the view what came of it. @param {Job} job @param {Reply | null} reply */
async function runCode(job, reply) {
  const press = job.press ?? job;
  if (job.state !== state || isOvertaken(job)) return;
  if (!reply?.job || actions.some((next) => next.job.action === "stopped")) return job.press && endJobs();
  try {
    await runJob(reply.job, press);
    enqueue({ ...press, action: "ran", inputs: {}, time: new Date(), press });
  } catch (error) {
    if (press !== pressBeingRun()) return;
    await stopCode();
    lost = { job: press, view: false };
    report(error);
  }
}

/** Whether this is the outcome of code that has since been stopped or replaced. @param {Job} job */
function isOvertaken({ press }) {
  return Boolean(press) && press !== pressBeingRun();
}

/** @param {boolean} isStale whether what is showing answers another question */
function questionChanged(isStale = true) {
  edits += 1;
  wanted = true;
  streaming = false;
  markBusy(true, isStale);
  document.body.classList.toggle("unhurried", !isStale);
  abandon();
  run();
}

async function run() {
  if (running) return;
  running = true;
  showFault();
  document.getElementById("answer")?.setAttribute("aria-busy", "true");
  while (actions.length || wanted || streaming) await step();
  markBusy(false);
  running = false;
  document.dispatchEvent(new Event("idle"));
}

async function step() {
  const asked = edits;
  const queued = actions.shift();
  if (queued && isOvertaken(queued.job)) return queued.done(null);
  /** @type {Reply | null} */
  let reply = null;
  try {
    if (queued) {
      // An action waits for its downloads unless the user leaves the page.
      const left = untilChange(() => queued.job.state !== state);
      reply = await exchange.ask(queued.job, left);
    } else if ("plain" in sectionOf(state.tool).dataset) {
      wanted = streaming = false;
      hideProgress();
      await fetchProse(state.tool);
    } else if (wanted) {
      wanted = streaming = false;
      const job = { state, action: "", inputs: {}, uploads: state.uploads, time: new Date() };
      reply = await exchange.ask(job, untilChange());
    } else {
      reply = await exchange.more();
      streaming = false;
      wanted ||= !reply;
    }
    if (reply) apply(reply, asked === edits && (!queued || queued.job.state === state), Boolean(queued));
  } catch (error) {
    if (!(error instanceof Fault)) console.error(error);
    if (asked === edits) {
      lost = { job: queued?.job.press ?? queued?.job, view: !queued || wanted || streaming };
      wanted = streaming = false;
      if (!queued) showAnswer();
      report(error);
    }
  }
  if (queued) runCode(queued.job, reply);
  queued?.done(reply);
}

/** @param {unknown} error */
function report(error) {
  effects.closeDialog(); // it would cover the message
  showFault(error instanceof Fault ? error.message : "Something went wrong. What you typed is still here.");
}

/** @returns {Promise<void>} */
function untilChange(matters = () => true) {
  return new Promise((resolve) => {
    abandon = () => matters() && resolve();
  });
}

/** @param {Reply} reply @param {boolean} isCurrent @param {boolean} isAction */
function apply(reply, isCurrent, isAction) {
  if (typeof reply.copy === "string") effects.copy(reply.copy);
  if (reply.download) effects.offerDownload(reply.download);
  if (reply.toast) toast(reply.toast);
  if (reply.overruled) overrule(reply.overruled);
  wanted ||= Boolean(reply.stale);
  if (!isCurrent) return;

  if (reply.more || reply.html) streaming = Boolean(reply.more);
  if (reply.fields && Object.keys(reply.fields).length) edit(reply.fields, false);
  if (reply.html || (reply.refused && !isAction)) {
    if (!reply.error) clearError();
    showAnswer(reply.html);
    markBusy(true);
  }
  if (reply.error) showError(reply.error, state.fields.has(reply.error.field));
  if (reply.error && isAction) document.getElementById("error")?.scrollIntoView({ block: "nearest" });
  if (reply.say) speak(reply.say);
  if (reply.dialog) effects.openDialog(reply.dialog);
  if (reply.focus) all(reply.focus)[0]?.focus();
  if (reply.go) location.hash = reply.go;
}
