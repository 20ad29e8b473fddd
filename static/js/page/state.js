// The page's state, kept in step with the address, the form and the links between tools and modes.

import { saved } from "../runtime/store.js";
import { formatAddress, HOME, parseAddress } from "./address.js";
import { all } from "./dom.js";
import * as forms from "./forms.js";
import { keepPrivateFields, privateFieldsOf, restorePrivateFields, transientFieldsOf } from "./private-fields.js";
import { describeSettings } from "./settings.js";
import { banner } from "./status.js";

/** @typedef {{ id: string, file: File }} Upload */
/**
 * `isExample` says that the puzzle's fields were filled from the worked example, and the user has not touched them.
 * @typedef {import("./address.js").Address & { uploads: Map<string, Upload>, isExample: boolean }} State
 */

// A place within a result means nothing once the question changes.
const POSITIONS = ["page", "step"];
// Changes that come faster than this share one entry in the history.
const PAUSE_MS = 1500;

/** Replaced on each navigation, and changed in place by edits. @type {State} */
export let state = { tool: "", mode: "", fields: new Map(), uploads: new Map(), isExample: false };

/** Each tool's latest state, so that leaving a tool loses nothing. @type {Map<string, State>} */
const latest = new Map();
/** The same for each mode that stands apart, and for its other modes, which share a puzzle. @type {Map<string, State>} */
const latestOnSide = new Map();
const sideOf = (/** @type {string} */ tool, /** @type {string} */ mode) => `${tool}:${standsApart(tool, mode) && mode}`;
const siteTitle = document.title;
let lastEdit = -Infinity;
let addressTimer = 0;
let knownHash = ""; // the address as last read or written
let shownLock = "";

/** Take the state from the address. */
export function readAddress() {
  knownHash = location.hash;
  let { tool, mode, fields } = parseAddress(knownHash);
  const known = forms.modesOf(tool).has(mode);
  if (!forms.modesOf(tool).size) tool = HOME;
  if (!known) [mode] = forms.modesOf(tool).keys();
  banner("address", known ? "" : "That link is not one of ours, or was cut short. This is the nearest page.");

  const controls = forms.controlsOf(tool);
  const isExample = !standsApart(tool, mode) && !namesPuzzle(tool, fields);
  if (isExample) for (const [name, value] of forms.exampleOf(tool)) if (value) fields.set(name, value);
  const isFirst = !state.tool;
  // What a tool holds outside its address follows the user, unless a link brings its own.
  const transient = transientFieldsOf(tool);
  const last = transient.some((name) => fields.has(name)) ? undefined : state.tool === tool ? state : latest.get(tool);
  for (const [name, value] of last?.fields ?? []) if (transient.includes(name)) fields.set(name, value);
  state = { tool, mode, fields, uploads: last?.uploads ?? new Map(), isExample };
  restorePrivateFields(state);
  if (!lockOf(state)) {
    latest.set(tool, state);
    latestOnSide.set(sideOf(tool, mode), state);
  }
  lastEdit = -Infinity;
  clearTimeout(addressTimer);

  // What was typed before this module arrived counts as an edit.
  const typed = isFirst ? controls.filter((control) => forms.readControl(control) !== forms.defaultOf(control)) : [];
  leaveExample(typed.map((control) => control.name));
  const changes = Object.fromEntries(typed.map((control) => [control.name, forms.readControl(control)]));
  for (const [name, value] of Object.entries(changes)) fields.set(name, value);
  if (typed.length || privateFieldsOf(tool).length) writeAddress(false);
  forms.showTool(tool);
  show();
}

/**
 * Change fields; null removes a field or an upload.
 * @param {Record<string, string | null>} changes
 * @param {boolean} byUser only the user's own changes make history
 */
export function edit(changes, byUser) {
  const moved = Object.keys(changes).every((name) => POSITIONS.includes(name));
  if (byUser && !moved) for (const name of POSITIONS) state.fields.delete(name);
  leaveExample(Object.keys(changes));
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) state.uploads.delete(name);
    if (value === null || isDefault(name, value)) state.fields.delete(name);
    else state.fields.set(name, value);
  }
  const now = performance.now();
  writeAddress(byUser && !("step" in changes) && now - lastEdit > PAUSE_MS);
  if (byUser) lastEdit = now;
  show();
}

/** Whether the state is the worked example and nothing more, which the build has already answered. */
export function isPlainExample() {
  const { tool, mode, fields, uploads, isExample } = state;
  const example = forms.exampleOf(tool);
  if (all("[data-shows-saved]", forms.sectionOf(tool)).some(({ dataset }) => saved.has(dataset.showsSaved ?? ""))) {
    return false;
  }
  return isExample && mode === "solve" && !uploads.size && [...fields.keys()].every((name) => example.has(name));
}

/** The name of the mode's lock, if it is on. @param {State} state */
function lockOf({ tool, mode, fields }) {
  const lock = forms.modesOf(tool).get(mode)?.lock ?? "";
  return fields.get(lock) === "1" ? lock : "";
}

/** @param {string} tool @param {string} mode */
function standsApart(tool, mode) {
  return Boolean(forms.modesOf(tool).get(mode)?.stands_apart);
}

/** @param {string} tool @param {Map<string, string>} fields */
function namesPuzzle(tool, fields) {
  return [...forms.exampleOf(tool).keys()].some((name) => fields.has(name));
}

/**
 * Note that these fields are about to change. One that the example leaves empty asks a question of the user's own,
 * which the rest of the example must not narrow.
 * @param {string[]} names
 */
function leaveExample(names) {
  const example = forms.exampleOf(state.tool);
  const touched = names.filter((name) => example.has(name));
  if (!state.isExample || !touched.length) return;
  state.isExample = false;
  if (touched.some((name) => !example.get(name))) for (const name of example.keys()) state.fields.delete(name);
}

/** Whether the address can do without this field. An emptied example must stay, or the example would return. */
function isDefault(/** @type {string} */ name, /** @type {string} */ value) {
  const control = forms.controlsOf(state.tool).find((each) => each.name === name);
  if (!control) return value === "";
  if ("private" in control.dataset || transientFieldsOf(state.tool).includes(name)) return false;
  return value === forms.defaultOf(control) && !("puzzle" in control.dataset && value);
}

/** @param {State} from @param {string} [mode] @param {string[]} [without] */
function addressOf(from, mode = from.mode, without = []) {
  const left = [
    ...without,
    ...privateFieldsOf(from.tool),
    ...transientFieldsOf(from.tool),
    ...(from.isExample ? forms.exampleOf(from.tool).keys() : []),
  ];
  const fields = new Map([...from.fields].filter(([name]) => !left.includes(name)));
  return formatAddress({ tool: from.tool, mode, fields });
}

/** Where a mode's link leads. @param {string} mode */
function addressOfMode(mode) {
  const { tool, fields } = state;
  if (mode === state.mode) return addressOf(state);
  const carries = !standsApart(tool, mode) && (!standsApart(tool, state.mode) || namesPuzzle(tool, fields));
  const from = carries ? state : latestOnSide.get(sideOf(tool, mode));
  return from ? addressInMode(from, mode) : formatAddress({ tool, mode, fields: new Map() });
}

/** The same puzzle in another mode, without what means nothing there. @param {State} from @param {string} mode */
function addressInMode(from, mode) {
  if (mode === from.mode) return addressOf(from);
  const foreign = [...forms.modesOf(from.tool)].flatMap(([name, other]) => (name === mode ? [] : other.own_fields));
  return addressOf(from, mode, [...POSITIONS, ...foreign]);
}

/** @param {boolean} asNewEntry */
function writeAddress(asNewEntry) {
  clearTimeout(addressTimer);
  const hash = addressOf(state);
  keepPrivateFields(state);
  // The user has just followed a link or gone Back, and hashchange is on its way. Writing now would undo that.
  if (location.hash !== knownHash) return;
  if (hash === location.hash && !history.state) return;
  try {
    history[asNewEntry && hash !== location.hash ? "pushState" : "replaceState"](null, "", hash);
  } catch {
    // Safari refuses a burst of changes, and Chromium drops them silently.
  }
  knownHash = location.hash;
  if (hash !== knownHash) addressTimer = window.setTimeout(() => writeAddress(false), 1000);
}

/** Make the form, the links and the title agree with the state. */
function show() {
  const { tool, mode, fields } = state;
  const [section, title] = [forms.sectionOf(tool), forms.titleOf(tool)];
  forms.fillForm(tool, fields);
  Object.assign(document.body.dataset, { tool, mode });
  if (shownLock) document.body.classList.remove(shownLock);
  shownLock = lockOf(state);
  if (shownLock) document.body.classList.add(shownLock);
  const name = title.querySelector("h1")?.textContent;
  document.title = name ? `${name}${mode === "solve" ? "" : `: ${mode}`} · Letterbench` : siteTitle;
  for (const part of all("[data-modes], [data-needs]", section)) {
    const { modes = mode, needs } = part.dataset;
    part.hidden = !modes.split(" ").includes(mode) || Boolean(needs && !fields.has(needs));
  }
  describeSettings();
  for (const link of all(".modes a", title)) {
    const linkMode = forms.modeOfLink(link);
    point(link, addressOfMode(linkMode), linkMode === mode);
    if (linkMode === mode) title.querySelector(".mode-switch")?.replaceChildren(link.textContent ?? "");
  }
  for (const link of all("[data-tool-link]")) {
    const linkMode = forms.modeOfLink(link);
    const last = latestOnSide.get(sideOf(link.dataset.toolLink ?? "", linkMode));
    if (last) point(link, addressInMode(last, linkMode), last === state && linkMode === mode);
  }
}

/** @param {HTMLElement} link @param {string} hash @param {boolean} isCurrent */
function point(link, hash, isCurrent) {
  link.setAttribute("href", hash);
  if (isCurrent) link.setAttribute("aria-current", "page");
  else link.removeAttribute("aria-current");
}
