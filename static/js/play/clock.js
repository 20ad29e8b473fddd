// Counting down to the deadline that Python set. Python alone decides that the time, or the day, is up.

import { refresh } from "../page/shell.js";
import { speak } from "../page/status.js";

const TICK_MS = 200;
const SPOKEN = new Map([
  [60, "One minute left."],
  [10, "Ten seconds left."],
]);
const MIDNIGHT_CHECK_MS = 2000;
let timer = 0;
let today = new Date().toDateString();

document.addEventListener("answer", tick);

// Polled, since a timer that is set for midnight would be late after a sleep.
setInterval(() => {
  const before = today;
  today = new Date().toDateString();
  if (today !== before && document.querySelector(".play")) refresh();
}, MIDNIGHT_CHECK_MS);

function tick() {
  clearTimeout(timer);
  const clock = document.getElementById("play-clock");
  if (!clock?.dataset.deadline) return;
  const left = Math.max(0, Math.ceil(Number(clock.dataset.deadline) - Date.now() / 1000));
  const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  if (text !== clock.textContent) {
    clock.textContent = text;
    const warning = SPOKEN.get(left);
    if (warning) speak(warning);
  }
  clock.classList.toggle("low", left <= 10);
  if (left) timer = window.setTimeout(tick, TICK_MS);
  else refresh();
}
