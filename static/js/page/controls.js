// What controls do, wherever they stand, by their attributes:
//   name                a field of the state, unless it is inside a form[data-action]
//   data-resets="a b"   changing this field removes those
//   data-set='{…}'      a button that changes fields
//   data-action="x"     a button, form or file input that calls the view with that action
//   data-word="x"       a button that opens that word's card
//   data-paste="x"      a one-line field; pasting several lines into it calls the view with that action instead
//   data-closes         a button that closes the dialog
//   data-stop           a button that stops a pupil's code
//   data-repeats        a double tap counts twice here: see double-tap.js
//   data-copy, data-print

import { all, byId, nearest } from "./dom.js";
import { filesIn } from "./dropped.js";
import { closeDialog, copy, reserveClipboard } from "./effects.js";
import { readControl } from "./forms.js";
import { act, closeMenus, setFields, stopCode } from "./shell.js";
import { state, toUpload } from "./state.js";

// A text box that holds more than this makes the whole page crawl, so such a paste is treated as a file.
const LONGEST_PASTE = 100_000;

export function bindControls() {
  // `input`, not key events: pasting, IMEs and Android keyboards send no usable keys.
  document.addEventListener("input", onInput);
  document.addEventListener("focusin", onFocus);
  document.addEventListener("change", onFileChosen);
  document.addEventListener("click", onClick);
  document.addEventListener("submit", onSubmit);
  document.addEventListener("paste", onPaste);
  document.addEventListener("dragover", onDrag);
  document.addEventListener("drop", onDrag);
  document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
}

/** @param {HTMLElement} control @returns {Record<string, null>} */
function resetsOf(control) {
  return Object.fromEntries((control.dataset.resets?.split(" ") ?? []).map((name) => [name, null]));
}

/** The first key or paste replaces the example, so nobody has to delete it. @param {Event} event */
function onFocus({ target }) {
  if (!(target instanceof HTMLInputElement && "puzzle" in target.dataset)) return;
  if (target.value === target.defaultValue) target.select();
}

/** @param {Event} event */
function onInput(event) {
  const control = /** @type {import("./forms.js").Control | null} */ (nearest(event, "main [name]:not([type=file])"));
  if (!control || control.closest("form[data-action]")) return;
  setFields({ ...resetsOf(control), [control.name]: readControl(control) });
}

/** @param {Event} event */
function onFileChosen({ target }) {
  if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
  takeFiles(target, [...target.files]);
  target.value = ""; // so that choosing the same file again, after editing it, counts as a change
}

/** An action's input that is `multiple` gets them all, as name, name1, … @param {HTMLElement} input @param {File[]} files */
function takeFiles(input, files) {
  const name = input.getAttribute("name") ?? "";
  if (input.dataset.action) {
    const taken = input.hasAttribute("multiple") ? files : files.slice(0, 1);
    act(input.dataset.action, {}, new Map(taken.map((file, place) => [`${name}${place || ""}`, toUpload(file)])));
  } else {
    state.uploads.set(name, toUpload(files[0]));
    setFields(resetsOf(input));
  }
}

/** @param {ClipboardEvent} event */
function onPaste(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const action = nearest(event, "[data-paste]")?.dataset.paste;
  if (action && /\S\s*[\r\n]\s*\S/.test(text)) {
    event.preventDefault(); // the field would join the lines, and add them to what it holds
    act(action, { value: text });
  }
  const input = fileInput();
  if (!input || !nearest(event, "textarea") || text.length <= LONGEST_PASTE) return;
  event.preventDefault();
  takeFiles(input, [new File([text], "the pasted list")]);
}

/** Where a dropped or pasted file goes. Another mode's input is in the page too, but hidden. */
function fileInput() {
  return all("main input[type=file]").find((input) => !input.closest("[hidden]"));
}

/** @param {DragEvent} event */
async function onDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault(); // or the browser would leave the page to open the file
  const input = fileInput();
  document.body.classList.toggle("dropping", Boolean(input) && event.type === "dragover");
  if (!input || event.type !== "drop") return;
  const files = input.hasAttribute("multiple") ? await filesIn(event.dataTransfer) : [...event.dataTransfer.files];
  if (files.length) takeFiles(input, files);
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (nearest(event, "[popover] a")) closeMenus();
  const button = nearest(event, "button");
  if (!button || button.getAttribute("aria-disabled") === "true") return;
  const { set, action, word } = button.dataset;
  if (set) {
    closeDialog();
    setFields(JSON.parse(set));
    const paged = button.closest(".pager") && (button.closest("section") ?? byId("answer"));
    if (paged && paged.getBoundingClientRect().top < 0) paged.scrollIntoView();
  }
  if ("closes" in button.dataset) closeDialog();
  if ("stop" in button.dataset) stopCode();
  if (action) {
    const reply = act(action, { value: button.getAttribute("value") ?? "" });
    if (/copy|share/i.test(`${action} ${button.textContent}`)) reserveClipboard(reply);
  }
  if (word) act("card", { value: word });
  if (button.dataset.copy) copy(button.dataset.copy);
  if ("print" in button.dataset) print();
}

/** @param {SubmitEvent} event */
async function onSubmit(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.dataset.action) return;
  const entries = [...new FormData(form, event.submitter)].filter(([, value]) => typeof value === "string");
  const inputs = /** @type {Record<string, string>} */ (Object.fromEntries(entries));
  // Emptied at once, so that the next word can be typed while this one is judged.
  const boxes = /** @type {HTMLInputElement[]} */ (all("input:not([type]), textarea", form));
  for (const box of boxes) box.value = "";
  const reply = await act(form.dataset.action, inputs);
  if (!reply || reply.error) for (const box of boxes) box.value ||= inputs[box.name] ?? "";
}
