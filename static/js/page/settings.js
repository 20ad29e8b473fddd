// Folded settings. Their one line says what is in force, so nothing that shapes an answer is out of sight.
//   data-always          on a control: name it even at its default
//   data-says="{} rules" on a control: how to name it; {} is its value

import { all, make } from "./dom.js";
import { defaultOf, readControl } from "./forms.js";

/** @typedef {import("./forms.js").Control} Control */

/** @type {Record<string, string>} */
let overruled = {};

/** Disable the menus that have no effect at present. @param {Record<string, string>} reasons by field */
export function overrule(reasons) {
  overruled = reasons;
  describeSettings();
}

/** Rewrite the line of each fold of settings in the current tool. */
export function describeSettings() {
  for (const menu of /** @type {Control[]} */ (all("#tool select"))) {
    menu.toggleAttribute("disabled", Object.hasOwn(overruled, menu.name));
  }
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
  const { says } = control.dataset;
  const label = control.closest("label")?.textContent?.trim();
  if (control.disabled) return overruled[control.name];
  if (control instanceof HTMLSelectElement) {
    const chosen = control.selectedOptions[0]?.text ?? "Unknown"; // a link can name a choice that does not exist
    return says?.replace("{}", () => chosen) ?? chosen;
  }
  const typed = control.value.slice(0, 24);
  return says?.replace("{}", () => typed) ?? (control.type === "checkbox" ? label : `${label} ${typed}`);
}
