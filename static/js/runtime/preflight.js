// Says why the page cannot start, where main.js never will. It is part of guard.js, which old browsers can run,
// so it keeps to old features of the DOM.

const LEAST_VERSIONS = "Chrome or Edge 114, Firefox 125 or Safari 17";
const PATIENCE_MS = 30_000;
const root = document.documentElement;

/** @param {string} id @param {boolean} shown */
function show(id, shown) {
  const element = document.getElementById(id);
  if (element) element.hidden = !shown;
}

/** @param {string} text */
function fail(text) {
  const message = document.querySelector("#fault p");
  if (!message) return;
  message.setAttribute("role", "alert");
  message.textContent = text;
  show("fault", true);
  show("reload", false);
  show("progress", false);
}

/** What rules this browser out, if anything. Popovers are the newest thing that the page needs. */
export function browserFault() {
  const isRecent = "popover" in root && typeof DecompressionStream === "function";
  if (isRecent && typeof WebAssembly !== "object") {
    return "This browser has WebAssembly switched off, and Python needs it. Allow it for this site, then reload.";
  }
  if (isRecent && "Tag" in WebAssembly) return "";
  return `This browser is too old for Letterbench, which needs ${LEAST_VERSIONS}, or later. Update it, or try another.`;
}

/** Why main.js has not run: it is missing, or the host called it something that no browser will run. */
function explainMissingScript() {
  if (root.dataset.started) return;
  if (root.hasAttribute("data-single-file")) return fail("This copy of Letterbench is cut short. Get a new copy.");
  fail("Part of the page has not arrived. Check the connection, then retry.");
  const script = document.querySelector("script[type=module]:not([async])")?.getAttribute("src") ?? "";
  const nameWrongType = (/** @type {Response} */ { ok, headers }) => {
    const type = headers.get("Content-Type") ?? "no type";
    if (!ok || /javascript|ecmascript|html/.test(type) || root.dataset.started) return;
    fail(`The host sends main.js with the wrong type (${type}). Its owner must serve .js files as text/javascript.`);
  };
  fetch(script, { cache: "reload" }).then(nameWrongType, () => {});
}

/** Load the page again, keeping what was typed. */
function retry() {
  if (root.dataset.started) return;
  const section = document.querySelector("section[data-tool]:not([hidden])");
  const inputs = Array.from(section?.querySelector("form")?.querySelectorAll("input") ?? []);
  if (inputs.some((input) => input.value !== input.defaultValue)) {
    const typed = inputs.filter((input) => input.type === "text").map(({ name, value }) => [name, value]);
    history.replaceState(null, "", `#/${document.body.dataset.tool}/solve?${new URLSearchParams(typed)}`);
  }
  location.reload();
}

export function preflight() {
  document.getElementById("retry")?.addEventListener("click", retry);
  const fault = browserFault();
  if (fault) {
    fail(fault);
  } else if (location.protocol === "file:" && !root.hasAttribute("data-single-file")) {
    const link = document.querySelector("#from-disk a");
    link?.setAttribute("href", link.getAttribute("href") + location.hash);
    show("from-disk", true);
    show("progress", false);
  } else {
    addEventListener("load", explainMissingScript);
    // The single file may still be coming off a slow disk.
    if (!root.hasAttribute("data-single-file")) setTimeout(explainMissingScript, PATIENCE_MS);
  }
}
