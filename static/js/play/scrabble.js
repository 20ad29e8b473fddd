// Scrabble by keyboard and by dragging. grid.js reports a tap on a square, and a tile on the rack is an action button.
//   data-rack-slot="n"   a tile of the player's, on the rack or on the board

import { nearest } from "../page/dom.js";
import { act } from "../page/shell.js";
import { allowDragging } from "./drag.js";

const board = () => document.getElementById("scrabble-board");

allowDragging({
  tiles: "[data-rack-slot]:not(.spent)",
  targets: ".scrabble [data-cell], #scrabble-rack [data-rack-slot]",
  onDrop(tile, target) {
    const { cell, rackSlot } = target?.dataset ?? {};
    if (rackSlot && !cell) act("arrange", { value: `${tile.dataset.rackSlot} ${rackSlot}` });
    else act("drop", { value: `${tile.dataset.rackSlot} ${cell ?? ""}` });
  },
});

document.addEventListener("keydown", (event) => {
  // Wherever the focus has strayed to, short of a field, a dialog or a menu.
  const isForGame = board() && !nearest(event, "input, dialog") && !document.querySelector(":popover-open");
  const move = isForGame && moveFor(event);
  if (!move) return;
  event.preventDefault();
  board()?.focus({ preventScroll: true }); // so that Enter now plays
  act(move[0], { value: move[1] });
});

/** @param {KeyboardEvent} event */
function moveFor(event) {
  const { key, ctrlKey, metaKey, altKey, repeat } = event;
  if (ctrlKey || metaKey || altKey) return undefined;
  const isOnControl = nearest(event, "a, button, summary");
  if (key === "Enter") return isOnControl || repeat ? undefined : ["commit", ""];
  if (key === " ") return isOnControl ? undefined : ["type", key];
  if (/^[\p{L}?]$/u.test(key)) return ["type", key];
  return /^(Arrow|Backspace|Delete|Escape)/.test(key) ? ["key", key] : undefined;
}

// A click leaves the focus on the board, so that Enter plays and does not press that button again.
document.addEventListener("mousedown", (event) => {
  if (!nearest(event, "#scrabble-rack, #scrabble-keys, #scrabble-buttons")) return;
  event.preventDefault();
  board()?.focus({ preventScroll: true });
});
