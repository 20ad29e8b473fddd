// What a lesson needs from the browser: keys, a timer and movement. Python draws every step.

import { all, byId, nearest } from "./dom.js";
import { setFields } from "./shell.js";
import { state } from "./state.js";

/** How many steps each key moves. A presenter's clicker sends PageUp and PageDown. @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1, Home: -Infinity, End: Infinity };
const TEXT_FIELD = "textarea, input:not([type])";
const NEEDS_SPACE = `${TEXT_FIELD}, button, select, details, input:not([type=range])`;
const SLIDE_MS = 450;

let playing = false;
let delay = "";
let timer = 0;
/** Where each thing that moves stood at the last step. @type {Map<string, { x: number, y: number }>} */
let places = new Map();

const lesson = () => document.getElementById("lesson");
const lastStep = () => Number(lesson()?.dataset.steps ?? Infinity);
// The state, not the screen, says where we are: keys can come faster than replies.
const currentStep = () => Math.min(Number(state.fields.get("step")) || 1, lastStep());

/** @param {number} by */
function move(by) {
  const step = Math.max(1, Math.min(currentStep() + by, lastStep()));
  if (Number.isFinite(step) && step !== currentStep()) setFields({ step: String(step) });
}

/** @param {boolean} on */
function play(on) {
  playing = on;
  clearTimeout(timer);
  document.getElementById("lesson-play")?.replaceChildren(playing ? "Pause" : "Play");
}

function togglePlay() {
  play(!playing);
  if (playing) move(currentStep() === lastStep() ? -Infinity : 1);
}

/** Once a step is fully drawn, wait and take the next. Playing stops at a question and at the end. */
function scheduleStep() {
  clearTimeout(timer);
  if (!playing) return;
  const shown = lesson();
  if (!shown || "pause" in shown.dataset || currentStep() === lastStep()) play(false);
  else timer = window.setTimeout(() => move(1), Number(delay));
}

/** Put back what Python does not know, and the scrubber, which morphing leaves alone while it has the focus. */
function showControls() {
  const [speed, scrubber] = /** @type {HTMLInputElement[]} */ ([...all("#lesson-speed"), ...all("#lesson-scrubber")]);
  if (!speed) return;
  delay ||= speed.value;
  speed.value = delay;
  scrubber.value = String(currentStep());
  play(playing);
}

/** Note where each thing that moves comes to rest, within the picture. */
function notePlaces() {
  const things = all("#lesson .moves");
  const origin = all(".lesson-picture")[0]?.getBoundingClientRect() ?? new DOMRect();
  for (const thing of things) for (const animation of thing.getAnimations()) animation.finish();
  places = new Map(
    things.map((thing) => {
      const { x, y } = thing.getBoundingClientRect();
      return [thing.id, { x: x - origin.x, y: y - origin.y }];
    }),
  );
}

/** Slide each thing from where it was to where it now is. */
function animate() {
  const before = places;
  notePlaces();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [id, to] of places) {
    const from = before.get(id);
    if (!from || Math.hypot(from.x - to.x, from.y - to.y) < 2) continue;
    const transform = [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"];
    byId(id).animate({ transform }, { duration: SLIDE_MS, easing: "ease-in-out" });
  }
}

/** In a window too small for a whole function, its panel scrolls. The page must not. */
function revealCurrentLine() {
  const [line] = all('#lesson [aria-current="step"]');
  const panel = line?.parentElement;
  panel?.scrollTo(0, line.offsetTop + (line.offsetHeight - panel.clientHeight) / 2);
}

/** Whether the keys are the lesson's: in Explain, or while a pupil steps through code. @param {KeyboardEvent} event */
function isForLesson(event) {
  const { altKey, ctrlKey, metaKey, shiftKey, isComposing } = event;
  if (altKey || ctrlKey || metaKey || shiftKey || isComposing || document.querySelector("dialog[open]")) return false;
  if (state.mode === "explain") return true;
  const [target] = event.composedPath(); // which sees inside the editor's shadow root
  return (
    Boolean(lesson()) && !(target instanceof HTMLElement && (target.isContentEditable || target.matches(TEXT_FIELD)))
  );
}

/** Space plays wherever the focus is, unless it is needed to type or to press a control. @param {KeyboardEvent} event */
const isPlayKey = (event) => event.key === " " && isForLesson(event) && !nearest(event, NEEDS_SPACE);

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (isPlayKey(event)) {
    event.preventDefault();
    if (!event.repeat) togglePlay();
    return;
  }
  if (!isForLesson(event)) return;
  const { key } = event;
  const field = nearest(event, TEXT_FIELD);
  if (field) {
    // Enter or the clicker ends the typing. The arrows still move the caret.
    const isClicker = key.startsWith("Page");
    if (isClicker || (key === "Enter" && field.matches("input"))) field.blur();
    if (!isClicker) return;
  }
  if (key in KEYS) {
    event.preventDefault();
    play(false);
    move(KEYS[key]);
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  const button = nearest(event, "#lesson button");
  if (button?.id === "lesson-play") return togglePlay();
  if (button) play(false);
  if (button?.dataset.lessonMove) move(Number(button.dataset.lessonMove));
}

/** @param {Event} event */
function onInput(event) {
  const speed = /** @type {HTMLSelectElement | null} */ (nearest(event, "#lesson-speed"));
  if (!speed) return play(false);
  delay = speed.value;
  scheduleStep();
}

document.addEventListener("keydown", onKey);
document.addEventListener("click", onClick);
document.addEventListener("input", onInput);
document.addEventListener("idle", scheduleStep);
document.addEventListener("answer", () => {
  showControls();
  revealCurrentLine();
  animate();
});
addEventListener("hashchange", () => play(false));
// The form is resized by a new window size or by projector mode, but never by a step.
new ResizeObserver(notePlaces).observe(byId("tool"));
