// The Undo button for a reply that can be taken back. Python remembers what to put back: see solver/web/undo.py.

import { make, nearest } from "./dom.js";
import { act, refresh } from "./shell.js";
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
  if (reply.undo) {
    message.textContent = reply.undo;
    document.querySelector("main")?.after(offer);
    speak(`${reply.undo} You can undo that.`);
  } else if (Object.keys(reply.save ?? {}).length) {
    withdraw();
  }
});

window.addEventListener("keydown", (event) => {
  const isUndoKey = event.key === "z" && (event.ctrlKey || event.metaKey);
  if (!isUndoKey || !offer.isConnected || event.defaultPrevented || nearest(event, "input, textarea")) return;
  event.preventDefault();
  undo();
});

async function undo() {
  withdraw();
  await act("take-back");
  refresh();
}

function withdraw() {
  offer.remove();
}
