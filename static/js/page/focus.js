// When the control in use goes, a keyboard user must not be sent back to the top of the page.

import { byId } from "./dom.js";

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

export function focusAnswer() {
  byId("answer").tabIndex = -1;
  byId("answer").focus({ preventScroll: true });
}
