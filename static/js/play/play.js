// What Play mode needs from the browser. The games themselves are Python, in solver/play.

import { all, byId } from "../page/dom.js";
import { refresh } from "../page/shell.js";
import { bytesOf } from "../runtime/files.js";
import "./board.js";
import "./clock.js";
import { hasKeyboard } from "./rack.js";

let shown = { game: "", stage: "" };

document.addEventListener("answer", () => {
  const [play] = all(".play[data-game]");
  const before = shown;
  shown = { game: play?.dataset.game ?? "", stage: play?.dataset.stage ?? "" };
  if (!play || (shown.game === before.game && shown.stage === before.stage)) return;
  // A failure is reported if and when the file is really needed.
  for (const name of play.dataset.prefetch?.split(" ") ?? []) bytesOf(name).catch(() => {});

  const settingUp = document.activeElement?.closest("#tool form, .play details:not(#fold-unfinished)");
  if (settingUp) return;
  const isFresh = shown.game !== before.game || before.stage === "over";
  if (isFresh && byId("answer").getBoundingClientRect().top < 0) scrollTo(0, 0);
  if (hasKeyboard()) all("#play-guess, #play-slots")[0]?.focus({ preventScroll: true });
});

// A tab that was asleep has missed what other tabs saved, and perhaps a midnight.
document.addEventListener("visibilitychange", () => {
  if (shown.game && !document.hidden) refresh();
});
