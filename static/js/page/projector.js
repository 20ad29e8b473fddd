// Projector mode: a class on the root element, and the whole screen where the browser allows it.
// The menu's button switches it, and so does any button with data-projector.

import { home } from "../runtime/release.js";
import { byId, nearest } from "./dom.js";

const KEY = `letterbench:${home.pathname}:projector-1`;
const root = document.documentElement;
const isOn = () => root.classList.contains("projector");

export function bindProjector() {
  document.addEventListener("click", (event) => {
    if (nearest(event, "#projector, [data-projector]")) project(!isOn());
  });
  // Escape leaves full screen without telling the page of the key, so both must be watched.
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement && document.hasFocus()) project(false);
  });
  document.addEventListener("keydown", (event) => {
    const isTaken = document.querySelector("dialog[open], :popover-open") || nearest(event, "input, textarea, select");
    if (event.key === "Escape" && isOn() && !isTaken) project(false);
  });
  if (wasOn()) {
    show(true);
    // A reload ends full screen, and only a click or a key may start it again.
    for (const type of ["click", "keyup"]) document.addEventListener(type, fillScreen, { once: true });
  }
}

/** @param {boolean} on */
function project(on) {
  show(on);
  remember(on);
  fillScreen();
  if (on) scrollTo(0, 0);
  else if (document.fullscreenElement) document.exitFullscreen();
}

/** @param {boolean} on */
function show(on) {
  root.classList.toggle("projector", on);
  byId("projector").setAttribute("aria-pressed", String(on));
}

function fillScreen() {
  if (isOn() && !document.fullscreenElement) root.requestFullscreen?.().catch(() => {});
}

/** It lasts as long as the tab. @param {boolean} on */
function remember(on) {
  try {
    sessionStorage.setItem(KEY, String(on));
  } catch {
    // Storage is blocked, so a reload will end the mode.
  }
}

function wasOn() {
  try {
    return sessionStorage.getItem(KEY) === "true";
  } catch {
    return false;
  }
}
