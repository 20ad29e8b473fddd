// Projector mode: a class on the root element, and the whole screen where the browser allows it.

import { byId } from "./dom.js";

export function bindProjector() {
  const root = document.documentElement;
  const button = byId("projector");
  /** @param {boolean} on */
  const project = (on) => {
    root.classList.toggle("projector", on);
    button.setAttribute("aria-pressed", String(on));
    if (on) {
      scrollTo(0, 0);
      root.requestFullscreen?.().catch(() => {});
    } else if (document.fullscreenElement) {
      document.exitFullscreen();
    }
  };
  button.addEventListener("click", () => project(!root.classList.contains("projector")));
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) project(false);
  });
}
