// Saved data: text by key, in IndexedDB or, for what lasts as long as the tab, in sessionStorage.
// Python owns the keys and the formats.
// A write succeeds only if no other tab has written since this one last read, so two tabs never undo each other.

import { createStore, promisifyRequest } from "idb-keyval";
import { banner } from "../page/status.js";
import { askToKeep } from "./persistence.js";
import { home } from "./release.js";
import { keepInTab, keptInTab } from "./tab-storage.js";

// A file on a disk moves about, and a memory stick changes its drive letter, so its path is no part of the name.
const NAME = `letterbench:${home.protocol === "file:" ? "file" : home.pathname}`;
const REVISION = 0; // the key of the count of writes; every other key is a string
const TAB = "tab:"; // as in solver/store/kind.py
const UNDO_STEP = `${TAB}undo:`; // nobody expects Undo to outlast a reload, so its loss needs no warning
const OPEN_LIMIT_MS = 4000;

/** Everything saved, with any changes that could not be. @type {Map<string, string>} */
export const saved = new Map([...keptInTab(`${NAME}:${TAB}`)].map(([name, text]) => [TAB + name, text]));
/** @type {Map<string, string | null>} */
const unsaved = new Map();
/** Which state of the database `saved` shows; -1 until it has been read. */
export let revision = -1;
/** @type {import("idb-keyval").UseStore | undefined} */
let database;
/** @type {BroadcastChannel | undefined} */
let otherTabs;

// A tab may have been open through the update from version 1.0, which kept these outside the store.
const OLD_KEY = "lists-2";
for (const [rest, text] of keptInTab(`letterbench:${home.pathname}:${OLD_KEY}`)) {
  keepInTab(`letterbench:${home.pathname}:${OLD_KEY}${rest}`, null);
  saveInTab(new Map([[TAB + OLD_KEY + rest, text]]));
}

/** @param {() => void} onChange called when another tab saves */
export function watchOtherTabs(onChange) {
  try {
    otherTabs = new BroadcastChannel(NAME);
    otherTabs.onmessage = onChange;
  } catch {
    // Firefox refuses the channel where storage is blocked, and then there is nothing to hear.
  }
}

/** Bring `saved` up to date. */
export async function load() {
  const read = transact("readonly", async (store) => {
    const latest = (await promisifyRequest(store.get(REVISION))) ?? 0;
    if (latest === revision) return;
    const [keys, values] = await Promise.all([promisifyRequest(store.getAllKeys()), promisifyRequest(store.getAll())]);
    revision = latest;
    for (const key of saved.keys()) if (!key.startsWith(TAB)) saved.delete(key);
    keys.forEach((key, place) => {
      if (typeof key === "string") saved.set(key, String(values[place]));
    });
    apply(unsaved);
    if (saved.size) askToKeep(false);
  });
  // Where storage is blocked or hangs, carry on from memory; `save` tells the user when it matters.
  await Promise.race([read.catch(() => {}), new Promise((resolve) => setTimeout(resolve, OPEN_LIMIT_MS))]);
}

/**
 * @param {Record<string, string | null>} changes
 * @param {number} basis the revision that the changes were worked out from
 * @returns {Promise<boolean>} false if another tab got there first: load, and work the changes out again
 */
export async function save(changes, basis) {
  const lasting = Object.entries(changes).filter(([key]) => !key.startsWith(TAB));
  if (lasting.length && !(await saveOnDevice(lasting, basis))) return false;
  saveInTab(new Map(Object.entries(changes).filter(([key]) => key.startsWith(TAB))));
  return true;
}

/** Whatever does not fit is held in memory, and so lasts until a reload. @param {Map<string, string | null>} changes */
function saveInTab(changes) {
  apply(changes);
  for (const [key, text] of changes) keepInTab(`${NAME}:${key}`, text, !key.startsWith(UNDO_STEP));
}

/** @param {[string, string | null][]} changes @param {number} basis */
async function saveOnDevice(changes, basis) {
  const pending = new Map([...unsaved, ...changes]);
  try {
    if (revision < 0) throw new Error("What is stored was never read, so it must not be overwritten.");
    const written = await transact("readwrite", async (store) => {
      if (((await promisifyRequest(store.get(REVISION))) ?? 0) !== basis) return false;
      for (const [key, text] of pending) {
        if (text === null) store.delete(key);
        else store.put(text, key);
      }
      store.put(basis + 1, REVISION);
      await promisifyRequest(store.transaction);
      return true;
    });
    if (!written) return false;
    revision = basis + 1;
    unsaved.clear();
    banner("storage");
    otherTabs?.postMessage("saved");
    askToKeep(true);
  } catch {
    for (const [key, text] of pending) unsaved.set(key, text);
    banner(
      "storage",
      "Letterbench cannot save: this browser’s storage is blocked or full. " +
        "You can carry on, but what you do now will be lost when this tab closes.",
    );
  }
  apply(pending);
  return true;
}

/** @param {Map<string, string | null>} changes */
function apply(changes) {
  for (const [key, text] of changes) {
    if (text === null) saved.delete(key);
    else saved.set(key, text);
  }
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  database ??= createStore(NAME, "saved");
  return database(mode, work);
}
