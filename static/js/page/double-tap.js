// A double tap or double click counts once, anywhere on the page. Its second half would otherwise repeat the
// action, or land on whatever the first half put under the finger: a confirmation, or the next row's Delete.
// Controls that are meant to be pressed in quick succession say so with data-repeats.

import { nearest } from "./dom.js";

const DOUBLE_TAP_MS = 400;
const DOUBLE_CLICK_MS = 900; // the system decides what a double click is; this only lets a long burst through
const NEAR_PIXELS = 30;
const CONTROL = "a, button, input, label, select, summary, textarea";

/** @type {{ time: number, x: number, y: number, control: HTMLElement | null } | null} */
let counted = null;
let pointer = ""; // the kind that is pressed; a click from a key, a label or a script has none

window.addEventListener(
  "pointerdown",
  (event) => {
    pointer = event.pointerType;
  },
  { capture: true },
);

window.addEventListener(
  "click",
  (event) => {
    const kind = event.detail ? pointer : "";
    pointer = "";
    if (!kind) return;
    if (isSecondHalf(event, kind)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      const first = { time: event.timeStamp, x: event.clientX, y: event.clientY, control: nearest(event, CONTROL) };
      counted = nearest(event, "[data-repeats]") ? null : first;
    }
  },
  { capture: true },
);

// Holding Enter down is the keyboard's double tap.
window.addEventListener(
  "keydown",
  (event) => {
    if (event.repeat && event.key === "Enter" && nearest(event, "button") && !nearest(event, "[data-repeats]")) {
      event.preventDefault();
    }
  },
  { capture: true },
);

/** @param {MouseEvent} event @param {string} kind */
function isSecondHalf(event, kind) {
  if (!counted) return false;
  const { time, x, y, control } = counted;
  const wait = event.timeStamp - time;
  if (kind === "mouse") return event.detail > 1 && wait < DOUBLE_CLICK_MS;
  if (wait > DOUBLE_TAP_MS || Math.hypot(event.clientX - x, event.clientY - y) > NEAR_PIXELS) return false;
  // If the first control is still in its place, a tap on its neighbour is meant.
  const hasStayed = control?.contains(document.elementFromPoint(x, y));
  return !hasStayed || nearest(event, CONTROL) === control;
}
