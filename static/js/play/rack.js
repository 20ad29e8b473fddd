// Spelling a guess by tapping tiles, and keeping the keyboard's letters in the guess box.

import { all, nearest } from "../page/dom.js";

/** Of two tiles with the same letter, the one that was tapped is the one to look used. @type {Set<string>} */
const tapped = new Set();

/** Focusing a box on a phone would cover the tiles with the on-screen keyboard. */
export const hasKeyboard = () => matchMedia("(pointer: fine)").matches;

const guessBox = () => /** @type {HTMLInputElement | null} */ (document.getElementById("play-guess"));

document.addEventListener("answer", markUsedTiles);
document.addEventListener("input", markUsedTiles);

// These buttons leave the focus alone, so an on-screen keyboard neither opens nor closes.
document.addEventListener("mousedown", (event) => {
  if (!nearest(event, "#play-form button")) return;
  event.preventDefault();
  if (hasKeyboard()) guessBox()?.focus();
});

document.addEventListener("click", (event) => {
  const box = guessBox();
  const button = nearest(event, "#play-rack button, #play-delete");
  if (!box || !button) return;
  const { letter } = button.dataset;
  if (letter && !button.classList.contains("spent")) {
    box.value += letter;
    tapped.add(button.id);
  } else {
    const place = letter ? box.value.toLowerCase().lastIndexOf(letter) : box.value.length - 1;
    box.value = box.value.slice(0, Math.max(0, place)) + box.value.slice(place + 1);
    tapped.delete(button.id);
  }
  markUsedTiles();
});

document.addEventListener("keydown", (event) => {
  const isTyping = /^([\p{L}\d]|Backspace)$/u.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
  if (isTyping && !nearest(event, "input, textarea, select, dialog")) guessBox()?.focus();
});

function markUsedTiles() {
  const tiles = all("#play-rack:not([data-reusable]) button");
  // A typed letter takes the centre tile before its twin, as every word must use the centre.
  const claim = (/** @type {HTMLElement} */ tile) => (tapped.has(tile.id) ? 2 : Number(tile.matches(".centre")));
  const free = tiles.toSorted((one, other) => claim(other) - claim(one));
  for (const letter of guessBox()?.value.toLowerCase() ?? "") {
    const place = free.findIndex((tile) => tile.dataset.letter === letter);
    if (place >= 0) free.splice(place, 1);
  }
  for (const tile of tiles) tile.classList.toggle("spent", !free.includes(tile));
  for (const tile of free) tapped.delete(tile.id);
}
