// What Play mode needs from the browser. The games themselves are Python, in solver/play.

import { all } from "../page/dom.js";
import { refresh } from "../page/shell.js";
import { bytesOf } from "../runtime/files.js";
import "./scrambled.js";
import "./clock.js";
import "./scrabble.js";
import { hasKeyboard } from "./rack.js";

let shown = { game: "", stage: "" };

document.addEventListener("answer", () => {
  const [play] = all(".play");
  const before = shown;
  shown = { game: play?.dataset.game ?? play?.className ?? "", stage: play?.dataset.stage ?? "" };
  keepLatestInView();
  if (!play || (shown.game === before.game && shown.stage === before.stage)) return;
  // A failure is reported if and when the file is really needed.
  for (const name of play.dataset.prefetch?.split(" ") ?? []) bytesOf(name).catch(() => {});
  scrollTo(0, 0);
  if (hasKeyboard()) all("#play-start, #play-guess, #play-slots")[0]?.focus({ preventScroll: true });
});

/** On a phone the notes are a small window, which follows the latest word or near miss. */
function keepLatestInView() {
  const [notes] = all(".play-words #play-notes");
  const [miss] = all("#play-feedback :not(.good) > span small").length ? all("#play-misses [aria-current]") : [];
  if (notes) notes.scrollTop = miss ? miss.offsetTop - notes.clientHeight / 2 : 0;
}

// A tab that was asleep has missed what other tabs saved.
document.addEventListener("visibilitychange", () => {
  if (shown.stage && !document.hidden) refresh();
});
