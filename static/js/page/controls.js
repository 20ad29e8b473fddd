// What controls do, wherever they stand, by their attributes:
//   name                a field of the state, unless it is inside a form[data-action]
//   data-resets="a b"   changing this field removes those
//   data-set='{…}'      a button that changes fields
//   data-action="x"     a button, form or file input that calls the view with that action. One whose reply
//                       copies text is named "copy" or "copy-…", so that the clipboard is reserved in the click
//   data-change="x"     a control that calls the view with that action once it is changed, with its data-subject
//   data-enter="x"      a form of the state's fields, in which Enter calls the view with that action
//   data-word="x"       a button that opens that word's card
//   data-paste="x"      a one-line field; pasting several lines into it calls the view with that action instead
//   data-closes         a button that closes the dialog
//   data-stop           a button that stops a pupil's code
//   data-repeats        a double tap counts twice here: see double-tap.js
//   data-copy, data-print

import { all, byId, nearest } from "./dom.js";
import { closeDialog, copy, reserveClipboard } from "./effects.js";
import { readControl, resetsOf } from "./forms.js";
import { act, closeMenus, setFields, stopCode } from "./shell.js";

export function bindControls() {
  // `input`, not key events: pasting, IMEs and Android keyboards send no usable keys.
  document.addEventListener("input", onInput);
  document.addEventListener("change", onChange);
  document.addEventListener("focusin", onFocus);
  document.addEventListener("click", onClick);
  document.addEventListener("submit", onSubmit);
  document.addEventListener("paste", onPaste);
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
function onChange({ target }) {
  const control = /** @type {import("./forms.js").Control} */ (target);
  const { change, subject = "" } = control.dataset;
  if (change) act(change, { subject, value: readControl(control) });
}

/** @param {ClipboardEvent} event */
function onPaste(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const action = nearest(event, "[data-paste]")?.dataset.paste;
  if (action && /\S\s*[\r\n]\s*\S/.test(text)) {
    event.preventDefault(); // the field would join the lines, and add them to what it holds
    act(action, { value: text });
  }
}

/** @param {string} action @param {Record<string, string>} inputs */
function perform(action, inputs) {
  const reply = act(action, inputs);
  if (action.split("-")[0] === "copy") reserveClipboard(reply);
  return reply;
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
  if (action) perform(action, { value: button.getAttribute("value") ?? "" });
  if (word) act("card", { value: word });
  if (button.dataset.copy) copy(button.dataset.copy);
  if ("print" in button.dataset) print();
}

/** @param {SubmitEvent} event */
async function onSubmit(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.dataset.enter) act(form.dataset.enter);
  if (!form.dataset.action) return;
  const entries = [...new FormData(form, event.submitter)].filter(([, value]) => typeof value === "string");
  const inputs = /** @type {Record<string, string>} */ (Object.fromEntries(entries));
  // Emptied at once, so that the next word can be typed while this one is judged.
  const boxes = /** @type {HTMLInputElement[]} */ (all("input:not([type]), textarea", form));
  for (const box of boxes) box.value = "";
  const reply = await perform(form.dataset.action, inputs);
  if (!reply || reply.error) for (const box of boxes) box.value ||= inputs[box.name] ?? "";
}
