// Scrambled Scrabble by keyboard and by dragging. A tap is an ordinary action button.

import { byId, nearest } from "../page/dom.js";
import { act } from "../page/shell.js";
import { allowDragging } from "./drag.js";

/** @type {Record<string, [action: string, value: string] | undefined>} */
const KEYS = {
  ArrowLeft: ["step", "-1"],
  ArrowRight: ["step", "1"],
  Backspace: ["erase", ""],
  Delete: ["erase", ""],
};

document.addEventListener("keydown", (event) => {
  // Wherever the focus has strayed to, short of a field or a dialog.
  const isForGame = document.getElementById("play-slots") && !nearest(event, "input, textarea, select, dialog");
  const move = isForGame && moveFor(event);
  if (!move) return;
  event.preventDefault();
  byId("play-slots").focus(); // so that Enter now checks the word
  act(move[0], { value: move[1] });
});

/** @param {KeyboardEvent} event */
function moveFor(event) {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (ctrlKey || metaKey || altKey) return key === "z" && !altKey && !shiftKey ? ["undo", ""] : undefined;
  if (key === "Enter" && !nearest(event, "a, button")) return event.repeat ? undefined : ["check", ""];
  return /^\p{L}$/u.test(key) ? ["place", key] : KEYS[key];
}

// A click leaves the focus on the word, so that Enter still checks it and does not press that button again.
document.addEventListener("mousedown", (event) => {
  if (!nearest(event, ".play-board #play-main")) return;
  event.preventDefault();
  byId("play-slots").focus({ preventScroll: true });
});

allowDragging({
  tiles: "#play-bank .tile:not(.spent), #play-slots .placed",
  targets: "[data-slot]",
  onDrop(tile, target) {
    const [from, to] = [tile.dataset.slot, target?.dataset.slot];
    if (from && to) act("swap", { value: `${from} ${to}` });
    else if (from) act("lift", { value: from });
    else if (to) act("place", { value: `${tile.getAttribute("value")} ${to}` });
  },
});
