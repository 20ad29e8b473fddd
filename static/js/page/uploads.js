// Files that the user chooses, drops or pastes. Each goes to a file input, and from there with the request.

import { all, byId, nearest, parse } from "./dom.js";
import { filesIn } from "./dropped.js";
import { closeDialog, openDialog } from "./effects.js";
import { resetsOf } from "./forms.js";
import { act, setFields } from "./shell.js";
import { state } from "./state.js";
import { toast } from "./status.js";

// A text box that holds more than this makes the whole page crawl, so such a paste is treated as a file.
const LONGEST_PASTE = 100_000;

/** Files for a tool's input that is not on screen. @type {{ files: File[], tool: string, name?: string } | null} */
let waiting = null;

export function bindUploads() {
  document.addEventListener("change", onFileChosen);
  document.addEventListener("paste", onPaste);
  document.addEventListener("dragover", onDrag);
  document.addEventListener("drop", onDrag);
  document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  document.addEventListener("answer", () => queueMicrotask(deliverWaiting));
}

/** Where a dropped or pasted file goes. Another mode's input is in the page too, but hidden. */
function fileInput() {
  return all("main input[type=file]").find((input) => !input.closest("[hidden]"));
}

/** An action's input that is `multiple` gets them all, as name, name1, … @param {HTMLElement} input @param {File[]} files */
async function takeFiles(input, files) {
  const name = input.getAttribute("name") ?? "";
  const taken = input.hasAttribute("multiple") ? files : files.slice(0, 1);
  if (taken.length < files.length) toast(`This takes one file at a time, so it took ${files[0].name}.`);
  const uploads = new Map(taken.map((file, place) => [`${name}${place || ""}`, toUpload(file)]));
  if (!input.dataset.action) {
    for (const [key, upload] of uploads) state.uploads.set(key, upload);
    return setFields(resetsOf(input));
  }
  const chosenIn = state;
  const reply = await act(input.dataset.action, {}, uploads);
  if (reply || state === chosenIn) return;
  waiting = { files: taken, tool: chosenIn.tool, name }; // the user moved on while Python was loading
  deliverWaiting();
}

/** @param {File} file @returns {import("./state.js").Upload} */
function toUpload(file) {
  return { id: Math.random().toString(36).slice(2), file };
}

function deliverWaiting() {
  const input = waiting?.tool === state.tool && fileInput();
  if (!waiting || !input || (waiting.name && waiting.name !== input.getAttribute("name"))) return;
  const { files } = waiting;
  waiting = null;
  takeFiles(input, files);
}

/** @param {Event} event */
function onFileChosen({ target }) {
  if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
  takeFiles(target, [...target.files]);
  target.value = ""; // so that choosing the same file again, after editing it, counts as a change
}

/** @param {ClipboardEvent} event */
function onPaste(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const input = fileInput();
  if (!input || !nearest(event, "textarea") || text.length <= LONGEST_PASTE) return;
  event.preventDefault();
  takeFiles(input, [new File([text], "the pasted list")]);
}

/** @param {DragEvent} event */
async function onDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault(); // or the browser would leave the page to open the file
  document.body.classList.toggle("dropping", event.type === "dragover");
  if (event.type !== "drop") return;
  const input = fileInput();
  const takesFolders = !input || input.hasAttribute("multiple");
  const files = takesFolders ? await filesIn(event.dataTransfer) : [...event.dataTransfer.files];
  if (!files.length) toast("There is no file in that.");
  else if (input) takeFiles(input, files);
  else askWhereTo(files);
}

/** A file's name does not say whether it holds a class, words or code, so the user does. @param {File[]} files */
function askWhereTo(files) {
  // A page without the menu, such as a pupil's, has no way out.
  if (!byId("menu-button").getClientRects().length) return toast("This page does not take files.");
  const choices = parse(byId("file-choices").innerHTML);
  all(".file-name", choices)[0].textContent = files.length > 1 ? `${files.length} files` : files[0].name;
  choices.addEventListener("click", (event) => {
    const tool = nearest(event, "[data-opens]")?.dataset.opens;
    if (!tool) return;
    waiting = { files, tool };
    closeDialog();
  });
  openDialog(choices);
}
