// What a browser does by itself between real pages: a link opens at the top, and Back returns to the same spot.

import { all, nearest } from "./dom.js";

/** How far down each address was when a link led away from it. @type {Map<string, number>} */
const scrolls = new Map();
let byLink = false;

document.addEventListener("click", (event) => {
  const link = nearest(event, 'a[href^="#/"]');
  if (link) scrolls.set(location.hash, scrollY);
  byLink = Boolean(link);
});

/** Call once another tool or mode is showing. */
export function arrive() {
  scrollTo(0, byLink ? 0 : (scrolls.get(location.hash) ?? 0));
  byLink = false;
  if (document.activeElement !== document.body) return;
  // The link has gone with its page. A screen reader should hear where it led.
  const [heading] = all("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}
