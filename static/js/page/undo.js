// The Undo button for a reply that can be taken back. Python remembers what to put back: see solver/web/undo.py.

import { make, nearest } from "./dom.js";
import { act } from "./shell.js";
import { speak } from "./status.js";

const message = make("span", {});
const undoButton = make("button", { type: "button", id: "undo" }, "Undo");
const dismissButton = make("button", { type: "button", "aria-label": "Dismiss" }, "×");
const offer = make("aside", { class: "undo-offer", "aria-label": "Undo" }, message, undoButton, dismissButton);
let takeBack = () => {};

undoButton.addEventListener("click", undo);
dismissButton.addEventListener("click", withdraw);
window.addEventListener("hashchange", withdraw);

document.addEventListener("reply", (event) => {
  const reply = /** @type {CustomEvent<import("../runtime/exchange.js").Reply>} */ (event).detail;
  if (reply.undo) makeOffer(reply.undo, () => act("take-back"));
  else if (Object.keys(reply.save ?? {}).length) withdraw();
});

// What the page itself can take back, such as the replacing of a class list.
document.addEventListener("undoable", (event) => {
  const { detail } = /** @type {CustomEvent<{ message: string, undo: () => void }>} */ (event);
  makeOffer(detail.message, detail.undo);
});

window.addEventListener("keydown", (event) => {
  const isUndoKey = event.key === "z" && (event.ctrlKey || event.metaKey);
  if (!isUndoKey || !offer.isConnected || event.defaultPrevented || nearest(event, "input, textarea")) return;
  event.preventDefault();
  undo();
});

/** @param {string} text @param {() => void} howToUndo */
function makeOffer(text, howToUndo) {
  message.textContent = text;
  takeBack = howToUndo;
  document.querySelector("main")?.after(offer);
  speak(`${text} You can undo that.`);
}

function undo() {
  withdraw();
  takeBack();
}

function withdraw() {
  offer.remove();
}
