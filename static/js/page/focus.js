// When the control in use goes, a keyboard user must not be sent back to the top of the page.

import { all, byId } from "./dom.js";

/** @type {HTMLElement | null} */
let inUse = null;

document.addEventListener("focusin", ({ target }) => {
  inUse = /** @type {HTMLElement} */ (target);
});

// The answer sees to its own controls at once. This is for those round it: in a form, a banner or a message.
document.addEventListener("idle", () => {
  const isGone = inUse && !inUse.getClientRects().length;
  if (isGone && [inUse, document.body].some((each) => each === document.activeElement)) focusAnswer();
});

const CONTROL = "a, button, input, select, textarea, summary";

/**
 * Call this before the answer changes, and what it returns afterwards. A control that was in a row of a table or
 * list, as one that unfolds more rows is, hands the focus to the first control from that row on.
 */
export function noteFocus() {
  const [answer, focused] = [byId("answer"), document.activeElement];
  if (!focused || !answer.contains(focused)) return () => {};
  const row = focused.closest("tr, li");
  const rows = row?.parentElement;
  const place = row && rows ? [...rows.children].indexOf(row) : 0;
  return () => {
    if (answer.contains(document.activeElement)) return;
    const later = rows?.isConnected ? [...rows.children].slice(place) : [];
    const [next] = later.flatMap((each) => all(CONTROL, each));
    if (next) next.focus({ preventScroll: true });
    else focusAnswer();
  };
}

function focusAnswer() {
  byId("answer").tabIndex = -1;
  byId("answer").focus({ preventScroll: true });
}
