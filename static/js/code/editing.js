// Joins the editor and Run's boxes to the Code view, which saves what is typed: see solver/code/views/view.py.

import { all, make, nearest } from "../page/dom.js";
import { act } from "../page/shell.js";
import { state } from "../page/state.js";
import { toast } from "../page/status.js";
import { home } from "../runtime/release.js";

/** Code that Python has yet to save, and the versions that led to it. @typedef {{ code: string, from: string[] }} Draft */

// Drafts are also kept in sessionStorage, which is written at once, so not even a reload in mid-word loses one.
const DRAFTS = `letterbench:${home.pathname}:code-drafts-1`;
/** By the key of their task. @type {Record<string, Draft>} */
const drafts = restoreDrafts();
/** @type {import("./editor.js").Editor | undefined} */
let editor;
/** The task on screen. */
let shown = { tool: "", key: "", task: "", saved: "" };
/** What has been typed there and not yet sent, by box, and "code". @type {Record<string, string>} */
let unsent = {};
let awaited = 0; // edits that have been sent and not yet answered
let wasRunning = false;
let lastScreen = "";

const editorHost = () => document.getElementById("editor");

/** Send what has been typed. Whatever is typed meanwhile waits for the reply, or for a press. */
async function send() {
  if (!Object.keys(unsent).length || state.mode !== "code" || state.tool !== shown.tool) return;
  const [{ key, task }, typed] = [shown, unsent];
  unsent = {};
  const before = shown.saved;
  shown.saved = typed.code ?? before;
  if (drafts[key]) drafts[key].from = [before, shown.saved];
  keepDrafts();
  awaited += 1;
  const reply = await act("edit", { ...typed, task, before });
  awaited -= 1;
  if (!reply) {
    // The page offers Retry, and the next key or press tries again too.
    if (key === shown.key) [unsent, shown.saved] = [{ ...typed, ...unsent }, before];
    return;
  }
  if (drafts[key]?.code === typed.code) delete drafts[key];
  keepDrafts();
  send();
}

/** @param {string} name @param {string} text */
function note(name, text) {
  unsent[name] = text;
  if (name === "code") {
    drafts[shown.key] = { code: text, from: drafts[shown.key]?.from ?? [shown.saved] };
    keepDrafts();
  }
  if (!awaited) send();
}

/** Make the editor agree with the answer, unless it holds something newer. */
function showEditor() {
  const host = editorHost();
  if (!host) return;
  if (!editor) return void loadEditor();
  const { key = "", task = "", code = "", errorLine } = host.dataset;
  const draft = drafts[key];
  if (key !== shown.key) {
    send();
    const saved = !draft || draft.from.includes(code) ? code : draft.from[0];
    [shown, unsent] = [{ tool: state.tool, key, task, saved }, {}];
    if (draft) note("code", draft.code);
  }
  if (!draft) shown.saved = code;
  editor.show(host, key, draft?.code ?? code, draft ? 0 : Number(errorLine ?? 0));
}

async function loadEditor() {
  try {
    const { Editor } = await import("./editor.js");
    editor ??= new Editor({ onChange: (code) => note("code", code), allows });
  } catch {
    const advice = "The editor did not load. Check your connection, then reload the page. Your code is saved.";
    editorHost()?.replaceChildren(make("p", { class: "error", role: "alert" }, advice));
    return;
  }
  showEditor();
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

/** Another task, or the steps, start at the top. Leaving the steps leads back to the code. */
function revealScreen() {
  const screen = document.querySelector(".code-steps") ? "steps" : (editorHost()?.dataset.key ?? "");
  if (screen && lastScreen && screen !== lastScreen) scrollTo(0, 0);
  if (lastScreen === "steps") editorHost()?.scrollIntoView({ block: "nearest" });
  lastScreen = screen;
}

/** Ctrl+Enter checks; in one of Run's boxes it runs, as does Enter in a call. @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key !== "Enter" || event.isComposing || !nearest(event, ".code")) return;
  const box = nearest(event, "[data-box]")?.dataset.box;
  if (!event.ctrlKey && !event.metaKey && box !== "call") return;
  event.preventDefault();
  if (!event.repeat) document.getElementById(box ? "run" : "check")?.click();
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
  if (box?.dataset.box) note(box.dataset.box, box.value);
});
document.addEventListener("keydown", onKey);
// A reply leaves the box with the focus alone, which would hide a file that is dropped into it.
document.addEventListener("drop", (event) => event.dataTransfer?.files.length && all("[data-box]:focus")[0]?.blur());
// Actions are answered in order, so these put the latest text ahead of any press, and ahead of leaving the task.
document.addEventListener("click", send, { capture: true });
addEventListener("hashchange", send, { capture: true });
