// Plays back the pauses of a run, and keeps the end of its output in sight. solver/code/views/console.py says when
// each part is shown and erased, in milliseconds since the last line was typed.

import { all, nearest } from "../page/dom.js";

let hadOutput = false;
let began = 0; // when that output arrived
let timer = 0;
let wasTyping = false;

const elapsed = () => Math.round(performance.now() - began);

function play() {
  clearTimeout(timer);
  const now = elapsed();
  let next = Infinity;
  for (const part of all("#console :is([data-shown-at], [data-erased-at])")) {
    const [from, until] = [Number(part.dataset.shownAt ?? 0), Number(part.dataset.erasedAt ?? Infinity)];
    part.toggleAttribute("hidden", now < from || now >= until);
    next = Math.min(next, ...[from, until].filter((moment) => moment > now));
  }
  document.getElementById("stop-playing")?.setAttribute("value", String(now));
  if (next < Infinity) timer = window.setTimeout(playOn, next - now);
}

function playOn() {
  play();
  scrollToEnd();
}

function scrollToEnd() {
  for (const screen of all(".code-screen")) screen.scrollTop = screen.scrollHeight;
}

document.addEventListener("answer", () => {
  const host = document.getElementById("console");
  const hasOutput = Boolean(host && !document.getElementById("stop"));
  const isUnchanged = hasOutput && hadOutput; // as when the code is edited
  hadOutput = hasOutput;
  if (!isUnchanged) began = performance.now();
  play();
  if (!isUnchanged) scrollToEnd();
  // When the program ends, the focus stays at its output, where one more Enter does nothing.
  const isTyping = Boolean(document.getElementById("console-line"));
  if (wasTyping && !isTyping && document.activeElement?.id === "answer") all("#console .code-screen")[0]?.focus();
  wasTyping = isTyping;
});

// As in any terminal, a tap anywhere leads to the prompt. It is also what brings up an iPhone's keyboard.
document.addEventListener("click", (event) => {
  if (nearest(event, ".code-screen") && getSelection()?.isCollapsed) document.getElementById("console-line")?.focus();
});
