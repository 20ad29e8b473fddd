// Bundled as a plain script, so that it runs before the modules arrive and in places where they cannot.
// The first paint waits for it (`rel="expect"` in index.html), so a link to a tool never shows Home first.

import { preflight } from "./runtime/preflight.js";

preflight();

const [path, query] = location.hash.split("?");
const [, tool, mode] = path.split("/");
const parts = [...document.querySelectorAll("section[data-tool], [data-part-of]")];
const isWanted = (/** @type {Element} */ part) =>
  (part.getAttribute("data-tool") ?? part.getAttribute("data-part-of")) === tool;
if (parts.some(isWanted)) {
  for (const part of parts) part.toggleAttribute("hidden", !isWanted(part));
  Object.assign(document.body.dataset, { tool, mode: mode || "solve" });
}

const example = document.querySelector("section:not([hidden]) > template:not([data-fetched])");
if (example instanceof HTMLTemplateElement && !query && (mode || "solve") === "solve") {
  document.getElementById("answer")?.append(example.content.cloneNode(true));
  document.body.classList.add("unhurried");
}
