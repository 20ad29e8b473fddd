// Scrambled Scrabble by keyboard and by dragging. A tap is an ordinary action button.

import { all, byId, nearest } from "../page/dom.js";
import { act } from "../page/shell.js";

// A press that moves less than this is a tap.
const DRAG_PIXELS = 8;
/** @type {Record<string, [action: string, value: string] | undefined>} */
const KEYS = {
  ArrowLeft: ["step", "-1"],
  ArrowRight: ["step", "1"],
  Backspace: ["erase", ""],
  Delete: ["erase", ""],
};

/** @type {{ tile: HTMLElement, x: number, y: number, ghost?: HTMLElement } | null} */
let drag = null;
let dropped = false;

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

document.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary || event.button !== 0) return;
  const tile = nearest(event, "#play-bank .tile:not(.spent), #play-slots .placed");
  dropped = false;
  drag = tile && { tile, x: event.clientX, y: event.clientY };
});

document.addEventListener("pointermove", (event) => {
  if (!drag || !event.isPrimary) return;
  if (!drag.ghost && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < DRAG_PIXELS) return;
  drag.ghost ??= lift(drag.tile);
  drag.ghost.style.left = `${event.clientX}px`;
  drag.ghost.style.top = `${event.clientY}px`;
  const slot = slotUnder(event);
  for (const each of all("[data-slot]")) each.classList.toggle("aimed", each === slot);
});

document.addEventListener("pointerup", (event) => {
  if (!event.isPrimary) return;
  const tile = drag?.ghost && drag.tile;
  endDrag();
  if (!tile) return;
  dropped = true;
  const [from, to] = [tile.dataset.slot, slotUnder(event)?.dataset.slot];
  if (from && to) act("swap", { value: `${from} ${to}` });
  else if (from) act("lift", { value: from });
  else if (to) act("place", { value: `${tile.getAttribute("value")} ${to}` });
});

document.addEventListener("pointercancel", endDrag);

// A drag that ends where it began is followed by a click, which is not a tap.
document.addEventListener(
  "click",
  (event) => {
    if (dropped && event.detail) event.stopPropagation();
    dropped = false;
  },
  { capture: true },
);

/** A copy of the tile, to follow the pointer. @param {HTMLElement} tile */
function lift(tile) {
  const ghost = /** @type {HTMLElement} */ (tile.cloneNode(true));
  ghost.removeAttribute("id");
  ghost.removeAttribute("data-slot");
  ghost.classList.add("play-ghost");
  ghost.inert = true;
  ghost.style.setProperty("--size", `${tile.offsetWidth}px`);
  tile.classList.add("lifted");
  document.body.append(ghost);
  return ghost;
}

function endDrag() {
  drag?.ghost?.remove();
  drag = null;
  for (const tile of all(".play-board :is(.lifted, .aimed)")) tile.classList.remove("lifted", "aimed");
}

/** @param {PointerEvent} event */
function slotUnder({ clientX, clientY }) {
  return /** @type {HTMLElement | null | undefined} */ (
    document.elementFromPoint(clientX, clientY)?.closest("[data-slot]")
  );
}
