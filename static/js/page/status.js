// Everything that the page says about itself: progress, faults, banners and passing messages.

import { byId, make } from "./dom.js";

/** A failure whose message is written for the user. */
export class Fault extends Error {}

const TOAST_MS = 2500;
const SPEAK_AFTER_MS = 600;
let toastTimer = 0;
let speakTimer = 0;
/** @type {HTMLElement | undefined} */
let interrupted;

/**
 * @param {string} label
 * @param {number | null} fraction null when there is no telling
 */
export function showProgress(label, fraction, cancellable = false) {
  const bar = /** @type {HTMLProgressElement} */ (byId("progress-bar"));
  // It is called many times a second while Python starts, and any write would cost a frame.
  byId("progress").toggleAttribute("hidden", false);
  byId("cancel").toggleAttribute("hidden", !cancellable);
  if (bar.labels[0].textContent !== label) bar.labels[0].textContent = label;
  if (fraction === null) bar.removeAttribute("value");
  else if (bar.position !== fraction) bar.value = fraction;
}

export function hideProgress() {
  byId("progress").hidden = true;
}

/**
 * Offer Retry under a message, or with no message take the offer away. Retry borrows the focus from a button,
 * which may be hundreds of tab stops away, but never from a field.
 * @param {string} [message]
 */
export function showFault(message) {
  const [panel, focused] = [byId("fault"), document.activeElement];
  if (!message && panel.contains(focused)) interrupted?.focus({ preventScroll: true });
  panel.hidden = !message;
  panel.firstElementChild?.replaceWith(message ? make("p", { role: "alert" }, message) : make("p", {}));
  if (message && focused instanceof HTMLButtonElement && !panel.contains(focused)) {
    interrupted = focused;
    byId("retry").focus({ preventScroll: true });
  }
}

/**
 * A notice above the tool. With no text, the banner of that name goes.
 * @param {string} name
 * @param {string} [text]
 * @param {{ label: string, run: () => void }} [offer]
 */
export function banner(name, text, offer) {
  const old = document.getElementById(`banner-${name}`);
  if (old && old.firstChild?.textContent === text) return;
  old?.remove();
  if (!text) return;
  const line = make("p", { id: `banner-${name}`, class: "banner", role: "status" }, text);
  if (offer) {
    const button = make("button", { type: "button" }, offer.label);
    button.addEventListener("click", offer.run);
    line.append(" ", button);
  }
  byId("banners").append(line);
}

/** @param {string} text */
export function toast(text) {
  // An open dialog covers the page and silences it, so the toast goes inside.
  (document.querySelector("dialog[open]") ?? document.body).append(byId("toast"));
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => byId("toast").replaceChildren(), TOAST_MS);
}

/** Tell screen readers, once the typing pauses. @param {string} text */
export function speak(text) {
  clearTimeout(speakTimer);
  speakTimer = window.setTimeout(() => byId("spoken").replaceChildren(text), SPEAK_AFTER_MS);
}
