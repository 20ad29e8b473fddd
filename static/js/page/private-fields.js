// A control marked data-private, in a tool's form, goes to Python like any other field, but never enters the address
// or the browser's history, which the next person at the computer can read. The tab keeps it through a reload.

import { home } from "../runtime/release.js";
import { keepInTab, keptInTab } from "../runtime/tab-storage.js";
import { isHeld } from "./class-list.js";
import { controlsOf } from "./forms.js";

/** @typedef {import("./state.js").State} State */

const PREFIX = `letterbench:${home.pathname}:private-1:`;
/** By "TOOL/FIELD". */
const texts = keptInTab(PREFIX);

/** All but the class list, which keeps itself. @param {string} tool */
export function privateFieldsOf(tool) {
  return controlsOf(tool).flatMap(({ name, dataset }) => ("private" in dataset && !isHeld(name) ? [name] : []));
}

/** Put into a new state what its link does not give. @param {State} state */
export function restorePrivateFields({ tool, fields }) {
  for (const name of privateFieldsOf(tool)) {
    // The last release kept the text in the history's entry, and a tab may have been open through the update.
    const text = fields.get(name) ?? texts.get(`${tool}/${name}`) ?? history.state?.[name];
    if (text) fields.set(name, text);
  }
}

/** @param {State} state */
export function keepPrivateFields({ tool, fields }) {
  for (const name of privateFieldsOf(tool)) {
    const [key, text] = [`${tool}/${name}`, fields.get(name) ?? ""];
    if (texts.get(key) === text) continue;
    texts.set(key, text);
    keepInTab(PREFIX + key, text || null);
  }
}
