// The Undo button for a reply that can be taken back. Python remembers what to put back: see solver/web/undo.py.

import { make, nearest } from "./dom.js";
import { act } from "./shell.js";
import { speak } from "./status.js";

const message = make("span", {});
const undoButton = make("button", { type: "button", id: "undo" }, "Undo");
const dismissButton = make("button", { type: "button", "aria-label": "Dismiss" }, "×");
const offer = make("aside", { class: "undo-offer", "aria-label": "Undo" }, message, undoButton, dismissButton);

undoButton.addEventListener("click", undo);
dismissButton.addEventListener("click", withdraw);
window.addEventListener("hashchange", withdraw);

document.addEventListener("reply", (event) => {
  const reply = /** @type {CustomEvent<import("../runtime/exchange.js").Reply>} */ (event).detail;
  if (reply.undo) makeOffer(reply.undo);
  else if (Object.keys(reply.save ?? {}).length) withdraw();
});

window.addEventListener("keydown", (event) => {
  const isUndoKey = event.key === "z" && (event.ctrlKey || event.metaKey);
  if (!isUndoKey || !offer.isConnected || event.defaultPrevented || nearest(event, "input, textarea")) return;
  event.preventDefault();
  undo();
});

/** @param {string} text */
function makeOffer(text) {
  message.textContent = text;
  document.querySelector("main")?.after(offer);
  speak(`${text} You can undo that.`);
}

function undo() {
  withdraw();
  act("take-back");
}

function withdraw() {
  offer.remove();
}
