// Putting Python's HTML and error messages in place.

import { Idiomorph } from "idiomorph";
import { all, byId, make, parse } from "./dom.js";
import { noteFocus } from "./focus.js";

const FADE_AFTER_MS = 200;
const answer = byId("answer");
let fadeTimer = 0;

/** @param {boolean} busy @param {boolean} stale whether what is showing answers an earlier question */
export function markBusy(busy, stale = false) {
  answer.setAttribute("aria-busy", String(busy));
  if (stale) {
    // Most answers come sooner than this, so they neither flicker nor wait for a restyle.
    fadeTimer ||= window.setTimeout(() => answer.classList.add("stale"), FADE_AFTER_MS);
  } else {
    clearTimeout(fadeTimer);
    fadeTimer = 0;
    answer.classList.remove("stale");
  }
}

/**
 * Change only what differs, so that focus, scrolling and CSS transitions carry on. With no HTML, empty the answer.
 * Modules that add behaviour to an answer listen for the "answer" event.
 * @param {string} [html]
 */
export function showAnswer(html) {
  const keepFocus = noteFocus();
  // This option freezes whatever has the focus, which suits a field but not a button whose label changes.
  const ignoreActiveValue = Boolean(document.activeElement?.matches("input, textarea"));
  const fresh = html && parse(html);
  if (fresh) updateInPlace(fresh);
  if (!fresh) answer.replaceChildren();
  else if (!answer.firstElementChild) answer.append(fresh);
  else Idiomorph.morph(answer.firstElementChild, fresh, { ignoreActiveValue, callbacks });
  keepFocus();
  document.dispatchEvent(new Event("answer"));
}

/** Take out each part marked data-in-place: it updates the page's own element of that id. @param {HTMLElement} html */
function updateInPlace(html) {
  for (const part of all(":scope > [data-in-place]", html)) {
    part.remove();
    if (!part.isEqualNode(byId(part.id))) Idiomorph.morph(byId(part.id), part);
  }
}

const CONTROLS = "input, select, textarea";

const callbacks = {
  /**
   * Passing over what has not changed saves most of the work on a board or a table. A control may differ in more
   * than its HTML.
   * @param {Node} old @param {Node} fresh
   */
  beforeNodeMorphed(old, fresh) {
    if (!old.isEqualNode(fresh)) return true;
    return old instanceof Element && Boolean(old.closest(CONTROLS) ?? old.querySelector(CONTROLS));
  },
  /** What the user has unfolded or half typed is theirs. @param {string} name @param {Element} element */
  beforeAttributeUpdated(name, element) {
    if (name === "open") return !element.id;
    if (name !== "value" || !element.matches("form[data-action] :is(input:not([type]), textarea)")) return true;
    const box = /** @type {HTMLInputElement} */ (element);
    return box.value === box.defaultValue;
  },
};

// A word that was half typed for one puzzle is no guess at the next.
addEventListener("hashchange", () => {
  for (const form of answer.querySelectorAll("form")) if (form.dataset.action) form.reset();
});

export function clearError() {
  document.getElementById("error")?.remove();
  for (const control of all('[aria-errormessage="error"]')) {
    for (const name of ["aria-invalid", "aria-errormessage", "aria-describedby"]) control.removeAttribute(name);
  }
}

/**
 * Put a message beside its field or, if the field has no control, at the head of the answer.
 * @param {{ message: string, field: string }} error
 * @param {boolean} inAddress whether the field is in the address, where the user can drop it
 */
export function showError({ message, field }, inAddress) {
  clearError();
  const line = make("p", { id: "error", class: "error", role: "alert" }, message);
  const control = all("main [name]").find((each) => each.getAttribute("name") === field && !each.closest("[hidden]"));
  control?.closest("details")?.setAttribute("open", "");
  if (!control?.getClientRects().length) {
    const drops = { type: "button", "data-set": JSON.stringify({ [field]: null }) };
    if (inAddress) line.append(" ", make("button", drops, "Ignore that part of the link"));
    answer.before(line);
    return;
  }
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-errormessage", "error");
  control.setAttribute("aria-describedby", "error");
  (control.closest(".fields, .row, form, label") ?? control).after(line);
}
