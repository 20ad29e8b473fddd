// Folded settings. Their one line says what is in force, so nothing that shapes an answer is out of sight.
//   data-always          on a control: name it even at its default
//   data-says="{} rules" on a control: how to name it; {} is its value
//   data-overrules="x"   in an answer: the control x has no effect, for the reason in this element's data-says

import { all, byId, make } from "./dom.js";
import { defaultOf, readControl } from "./forms.js";

/** @typedef {import("./forms.js").Control} Control */

document.addEventListener("answer", () => {
  if (byId("answer").firstElementChild) markOverruled();
});

/** Rewrite the line of each fold of settings in the current tool. */
export function describeSettings() {
  for (const fold of all("#tool details.more")) {
    const summary = /** @type {HTMLElement} */ (fold.querySelector("summary"));
    const line = summary.querySelector(".in-force") ?? summary.appendChild(make("span", { class: "in-force" }));
    const controls = /** @type {Control[]} */ (all("[name]:not([type=file])", fold));
    const text = controls.filter(isInForce).map(wordsFor).join(" · ");
    if (line.textContent !== text) line.textContent = text;
  }
}

/** @param {Control} control */
function isInForce(control) {
  if (control.closest("[hidden]")) return false;
  return "always" in control.dataset || readControl(control) !== defaultOf(control);
}

/** @param {Control} control */
function wordsFor(control) {
  const { says, overruled } = control.dataset;
  const label = control.closest("label")?.textContent?.trim();
  if (overruled) return overruled;
  if (control instanceof HTMLSelectElement) {
    const chosen = control.selectedOptions[0]?.text ?? "Unknown"; // a link can name a choice that does not exist
    return says?.replace("{}", () => chosen) ?? chosen;
  }
  const typed = control.value.slice(0, 24);
  return says?.replace("{}", () => typed) ?? (control.type === "checkbox" ? label : `${label} ${typed}`);
}

function markOverruled() {
  for (const control of /** @type {Control[]} */ (all("#tool select[name]"))) {
    const reason = byId("answer").querySelector(`[data-overrules="${control.name}"]`)?.getAttribute("data-says");
    if (control.disabled === Boolean(reason)) continue;
    control.disabled = Boolean(reason);
    control.dataset.overruled = reason ?? "";
  }
  describeSettings();
}
