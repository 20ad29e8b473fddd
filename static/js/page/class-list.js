// The class list: one thing, with its reading, that the tab holds and that never enters the address.
// Editing changes a list in place. A file, a link, a kept class or Clear starts another, in a new entry of the
// history, so Back and Undo bring the old one back whole. See solver/class_list/current_list.py.

import { home } from "../runtime/release.js";
import { all } from "./dom.js";
import { sectionOf } from "./forms.js";
import { banner } from "./status.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {{ id: string, fields: Record<string, string>, original?: import("./state.js").Upload }} List */

const HELD = ["names", "column", "header", "rows", "sheet", "encoding", "read-as", "source", "census", "shown"];
const PREFIX = `letterbench:${home.pathname}:`;
const LISTS = `${PREFIX}lists-2`; // in sessionStorage, so they go when the tab closes
const fileKey = (/** @type {string} */ id) => `${LISTS}:${id}`;
const LISTS_KEPT = 12;
const LARGEST_KEPT_FILE = 1_500_000;
const WORTH_UNDOING = 12; // characters

/** The list in use comes last. @type {List[]} */
let lists = restore();
let stampedAddress = "";
/** A file that Python has yet to read. It follows the user to another mode. @type {List["original"]} */
let chosen;

// Two entries that differ only in their list have the same address, so the browser reports no change.
addEventListener("popstate", () => location.hash === stampedAddress && announceChange());

/** @param {string} name */
export const isHeld = (name) => HELD.includes(name) || name.startsWith("tick-");

/** @param {string} tool */
export const holdsList = (tool) => Boolean(boxOf(tool));

/** Put into a new state the list of its link, or else of its entry in the history, or else the one in use. */
export function openList(/** @type {State} */ { fields, uploads }) {
  const linked = Object.fromEntries([...fields].filter(([name]) => isHeld(name)));
  const visited = lists.find((list) => list.id === history.state?.list);
  const bringsList = "names" in linked || "census" in linked;
  if (chosen && !bringsList) uploads.set("file", chosen);
  if (bringsList) begin("Opened the link’s names.");
  else if (visited) lists = [...lists.filter((list) => list !== visited), visited];
  else if (!lists.length) begin("");
  const list = inUse();
  for (const [name, value] of Object.entries({ ...list.fields, ...linked })) fields.set(name, value);
  if (list.original) uploads.set("original", list.original);
}

/**
 * Call before the changes are made. If they start another list, nothing of the old one is left in the state.
 * @param {State} state
 * @param {Record<string, string | null>} changes
 * @param {boolean} byUser
 * @returns {boolean} whether the old list needs its own entry in the history
 */
export function replaceList({ fields, uploads }, changes, byUser) {
  const [before, after] = [fields.get("names") ?? "", changes.names];
  if (!("source" in changes) && !(byUser && typeof after === "string" && !isEdit(before, after))) return false;
  const file = changes.source && changes.file !== null ? uploads.get("file") : undefined;
  const original = "sheet" in changes ? uploads.get("original") : file;
  const isWorthKeeping = "source" in changes ? Boolean(before) : before.length >= WORTH_UNDOING;
  const isAnother = isWorthKeeping || "census" in changes || fields.has("census") || fields.has("source");
  if (isAnother) begin(changes.source || after || changes.census ? "Replaced the list." : "Cleared the list.");
  for (const name of [...fields.keys()].filter(isHeld)) fields.delete(name);
  uploads.clear();
  if (original) uploads.set("original", original);
  return isAnother;
}

/** Whether most of the shorter text is still there, at the start or the end of the longer one. */
function isEdit(/** @type {string} */ before, /** @type {string} */ after) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start += 1;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  return shorter > 2 && start + end > shorter / 2;
}

/** Keep the state's list. Returns what its entry in the history must carry. */
export function keepList(/** @type {State} */ { fields, uploads }, /** @type {string} */ address) {
  const list = inUse();
  const original = uploads.get("original");
  chosen = uploads.get("file");
  if (original && original !== list.original) storeFile(original);
  Object.assign(list, { fields: Object.fromEntries([...fields].filter(([name]) => isHeld(name))), original });
  const stored = lists.map(({ id, fields, original }) => ({ id, fields, file: original?.id }));
  const isKept = store(LISTS, JSON.stringify(stored));
  const warning = "This browser’s storage is blocked or full, so the list will be lost if you reload.";
  banner("list", isKept || !hasNames(list) ? "" : warning);
  stampedAddress = address;
  return { list: list.id };
}

/** A file that is not in the box, being too long or still in question, must not be lost to a keystroke. */
export function showList(/** @type {State} */ { tool, fields }) {
  const box = /** @type {HTMLTextAreaElement} */ (boxOf(tool));
  box.dataset.hint ??= box.placeholder;
  box.readOnly = fields.has("source") && !fields.has("names");
  box.placeholder = box.readOnly ? `${fields.get("source")} is open, but cannot be edited here.` : box.dataset.hint;
  for (const button of all("[data-clears]", sectionOf(tool))) {
    button.hidden = !fields.has("names") && !fields.has("source");
  }
}

const boxOf = (/** @type {string} */ tool) => sectionOf(tool).querySelector("textarea[name=names]");
const inUse = () => lists[lists.length - 1];
const hasNames = (/** @type {List} */ list) => Boolean(list.fields.names || list.fields.source);

function announceChange() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Start an empty list, and offer to bring back the one that it replaces. @param {string} message */
function begin(message) {
  const old = lists.at(-1);
  lists = [...lists.slice(1 - LISTS_KEPT), { id: Math.random().toString(36).slice(2), fields: {} }];
  if (!old || !hasNames(old)) return;
  const undo = () => {
    history.pushState({ list: old.id }, "");
    announceChange();
  };
  document.dispatchEvent(new CustomEvent("undoable", { detail: { message, undo } }));
}

/** @param {import("./state.js").Upload} upload */
async function storeFile({ id, file }) {
  const bytes = file.size <= LARGEST_KEPT_FILE && (await file.arrayBuffer().catch(() => undefined));
  if (bytes) store(fileKey(id), btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join("")));
}

/**
 * If there is no room, the files of the lists that are not in use make way.
 * @param {string} key
 * @param {string} text
 * @returns {boolean}
 */
function store(key, text, mayMakeRoom = true) {
  try {
    const inUseKey = fileKey(inUse().original?.id ?? "");
    for (const other of mayMakeRoom ? [] : Object.keys(sessionStorage)) {
      if (other.startsWith(fileKey("")) && other !== inUseKey) sessionStorage.removeItem(other);
    }
    sessionStorage.setItem(key, text);
    return true;
  } catch {
    return mayMakeRoom && store(key, text, false);
  }
}

/** @returns {List[]} */
function restore() {
  try {
    /** @type {(List & { file?: string })[]} */
    const stored = JSON.parse(sessionStorage.getItem(LISTS) ?? "[]");
    return stored.map(({ id, fields, file }) => {
      const text = file && sessionStorage.getItem(fileKey(file));
      if (!text) return { id, fields };
      const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
      return { id, fields, original: { id: file, file: new File([bytes], fields.source) } };
    });
  } catch {
    return [];
  }
}
