// A grid that is typed into like a crossword. This only reports taps and keys; the view decides what they do.
//   data-grid          the grid, which holds an unseen input[data-keys] to bring up a phone's keyboard
//   data-cell="n"      a square: the action "cell"
//   data-types="x"     a button that types that text
//   data-shows-board   a button that changes the grid from far below it, and so scrolls back up

import { all, byId, nearest } from "./dom.js";
import { act } from "./shell.js";

// Android sends no usable key events, so Backspace needs something in the box to delete.
const PADDING = "#".repeat(30);
let before = "";
let pointing = false;

/** @param {Event} event */
const boxOf = (event) => /** @type {HTMLInputElement | null} */ (nearest(event, "input[data-keys]"));

/** @param {HTMLInputElement} box */
function reset(box) {
  box.value = before = PADDING;
  box.setSelectionRange(PADDING.length, PADDING.length);
}

document.addEventListener("focusin", (event) => {
  const box = boxOf(event);
  if (!box) return;
  reset(box);
  if (!pointing) act("key", { value: "Tab" }); // so that the cursor shows
});

document.addEventListener("click", (event) => {
  const { cell, types } = nearest(event, "[data-cell], [data-types]")?.dataset ?? {};
  if (!cell && !types) return;
  for (const box of /** @type {HTMLInputElement[]} */ (all("input[data-keys]"))) {
    pointing = true;
    box.focus({ preventScroll: true }); // within the tap, or a phone keeps its keyboard down
    pointing = false;
    reset(box);
  }
  act(cell ? "cell" : "type", { value: cell ?? types ?? "" });
});

document.addEventListener("click", (event) => {
  if (nearest(event, "[data-shows-board]")) byId("answer").scrollIntoView();
});

// An IME may rewrite the word that it is composing, so compare the whole text.
document.addEventListener("input", (event) => {
  const box = boxOf(event);
  if (!box) return;
  let same = 0;
  while (same < before.length && before[same] === box.value[same]) same += 1;
  for (let n = same; n < before.length; n += 1) act("key", { value: "Backspace" });
  if (same < box.value.length) act("type", { value: box.value.slice(same) });
  before = box.value;
  if (!(/** @type {InputEvent} */ (event).isComposing)) reset(box);
});

document.addEventListener("keydown", (event) => {
  if (!boxOf(event) || event.altKey) return;
  const { key, ctrlKey, metaKey } = event;
  if (ctrlKey || metaKey ? key !== "z" : !/^(Arrow|Delete|Backspace)/.test(key)) return;
  event.preventDefault();
  act(key === "z" ? "take-back" : "key", { value: key });
});

// Several lines are a whole board or game, wherever they are pasted.
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!all("[data-grid]").length || !text.trim().includes("\n")) return;
  event.preventDefault();
  act("paste", { value: text });
});
