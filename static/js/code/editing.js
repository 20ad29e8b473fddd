// Joins the editor and Run's boxes to the Code view, which saves what is typed: see solver/code/views/view.py.
// A teacher's exercise file is edited in the same way: see solver/code/authoring/views/editor.py.
// The store owns the code, and the editor shows it. A draft stands in for it only until Python has saved that.

import { all, make, nearest } from "../page/dom.js";
import { act } from "../page/shell.js";
import { state } from "../page/state.js";
import { toast } from "../page/status.js";
import { home } from "../runtime/release.js";

/**
 * @typedef {object} Draft What has been typed for one pupil's task, and not yet saved.
 * @property {string} [code]
 * @property {string[]} from the code that was saved when the typing began, and then the latest that has been sent
 * @property {Record<string, string>} [boxes]
 */

// Drafts are also kept in sessionStorage, which is written at once, so not even a reload in mid-word loses one.
const DRAFTS = `letterbench:${home.pathname}:code-drafts-1`;
/** By the key of their pupil and task. @type {Record<string, Draft>} */
const drafts = restoreDrafts();
/** @type {import("./editor.js").Editor | undefined} */
let editor;
/** The task on screen. */
let shown = { place: "", key: "", task: "", owner: "" };
let hasUnsent = false; // whether its draft has changed since it was last sent
let awaited = 0; // edits that have been sent and not yet answered
let wasRunning = false;
let lastScreen = "";
let hadLines = false;

const editorHost = () => document.getElementById("editor");
/** Two sets may have a task of the same name, so an edit is sent only to the set that it was typed in. */
const currentPlace = () => `${state.tool}/${state.mode}/${state.fields.get("set") ?? ""}`;

/** Send the draft on screen. Whatever is typed meanwhile waits for the reply, or for a press. */
async function send() {
  const { place, key, task, owner } = shown;
  const draft = drafts[key];
  if (!draft || !hasUnsent || currentPlace() !== place) return;
  const { code, boxes } = draft;
  const [before, sent = before] = draft.from;
  if (code !== undefined) draft.from = [before, code];
  hasUnsent = false;
  keepDrafts();
  awaited += 1;
  const reply = await act("edit", { ...boxes, task, owner, ...(code !== undefined && { code, before, sent }) });
  awaited -= 1;
  if (!reply) {
    hasUnsent = true; // the page offers Retry, and the next key or press tries again too
    return;
  }
  if (code !== undefined) draft.from[0] = code;
  if (drafts[key] === draft && draft.code === code && draft.boxes === boxes) delete drafts[key];
  keepDrafts();
  send();
}

/** @param {(draft: Draft) => void} change */
function changeDraft(change) {
  drafts[shown.key] ??= { from: [] };
  change(drafts[shown.key]);
  hasUnsent = true;
  keepDrafts();
  if (!awaited) send();
}

/** @param {string} code @param {string} before */
function noteCode(code, before) {
  changeDraft((draft) => {
    draft.from[0] ??= before;
    draft.code = code;
  });
}

/** @param {string} name @param {string} text */
function noteBox(name, text) {
  changeDraft((draft) => {
    draft.boxes = { ...draft.boxes, [name]: text };
  });
}

/** Make the editor agree with the answer, unless there is a newer draft. */
function showEditor() {
  const host = editorHost();
  if (!host) return;
  const { task = "", owner = "", code = "", errorLine } = host.dataset;
  const key = `${owner}${host.dataset.key}`; // so one pupil's drafts and Ctrl+Z never bring back another's code
  if (key !== shown.key) {
    send();
    shown = { place: currentPlace(), key, task, owner };
    hasUnsent = true; // if a draft was left here, as by a reload
    send();
  }
  const draft = drafts[key]?.code;
  if (editor) editor.show(host, key, draft ?? code, draft === undefined ? Number(errorLine ?? 0) : 0);
  else loadEditor();
}

async function loadEditor() {
  try {
    const { Editor } = await import("./editor.js");
    editor ??= new Editor({ onChange: noteCode, allows, givenNames, tell: toast });
  } catch {
    const advice = "The editor did not load. Check your connection, then reload the page. Your code is saved.";
    editorHost()?.replaceChildren(make("p", { class: "error", role: "alert" }, advice));
    return;
  }
  showEditor();
}

/** The pupil's functions from earlier tasks. */
function givenNames() {
  return editorHost()?.dataset.names?.match(/\w+/g) ?? [];
}

/** @param {number} length */
function allows(length) {
  const limit = Number(editorHost()?.dataset.limit);
  if (length > limit) toast(`That is too much code: the limit is ${limit.toLocaleString("en")} characters.`);
  return length <= limit;
}

/** Bring Stop into sight when a run starts, and its result when it ends. */
function revealResult() {
  const isRunning = Boolean(document.getElementById("stop"));
  if (isRunning !== wasRunning) {
    // After the editor has scrolled to an error's line, which it does in the next frame.
    requestAnimationFrame(() => document.getElementById("result")?.scrollIntoView({ block: "nearest" }));
  }
  wasRunning = isRunning;
}

/** Another task, or the steps, start at the top. Leaving the steps leads back to the code or the lines to order. */
function revealScreen() {
  const [lines] = all(".order");
  const work = lines ?? editorHost();
  const screen = work?.dataset.key ?? all(".code-steps, .code-arriving")[0]?.className ?? "";
  const hasSwapped = screen === lastScreen && Boolean(lines) !== hadLines;
  if (screen && lastScreen && screen !== lastScreen) scrollTo(0, 0);
  if (hasSwapped || lastScreen === "code-steps") work?.scrollIntoView({ block: "nearest" });
  if (hasSwapped) all("#order-spare .order-line")[0]?.focus({ preventScroll: true });
  [lastScreen, hadLines] = [screen, Boolean(lines)];
}

/**
 * Ctrl+Enter checks. It runs in one of Run's boxes, as does Enter in a call, and where there is nothing to check.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  if (event.key !== "Enter" || event.isComposing || !nearest(event, ".code")) return;
  const box = nearest(event, "[data-box]")?.dataset.box;
  if (!event.ctrlKey && !event.metaKey && box !== "call") return;
  event.preventDefault();
  if (!event.repeat) ((!box && document.getElementById("check")) || document.getElementById("run"))?.click();
}

function keepDrafts() {
  try {
    sessionStorage.setItem(DRAFTS, JSON.stringify(drafts));
  } catch {
    // Storage is blocked or full, which the page says when the save itself fails.
  }
}

function restoreDrafts() {
  try {
    return JSON.parse(sessionStorage.getItem(DRAFTS) ?? "{}");
  } catch {
    return {};
  }
}

document.addEventListener("answer", () => {
  revealScreen();
  showEditor();
  revealResult();
});
document.addEventListener("input", (event) => {
  const box = /** @type {HTMLTextAreaElement | null} */ (nearest(event, "[data-box]"));
  if (box?.dataset.box) noteBox(box.dataset.box, box.value);
});
document.addEventListener("keydown", onKey);
// A reply leaves the box with the focus alone, which would hide a file that is dropped into it.
document.addEventListener("drop", (event) => event.dataTransfer?.files.length && all("[data-box]:focus")[0]?.blur());
// Actions are answered in order, so these put the latest text ahead of any press, and ahead of leaving the task.
document.addEventListener("click", send, { capture: true });
addEventListener("hashchange", send, { capture: true });
