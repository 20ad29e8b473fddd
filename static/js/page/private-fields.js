// Fields that go to Python like any other, but never enter the address or the browser's history, which the next
// person at the computer can read. The tab keeps a control marked data-private through a reload. The fields that a
// form lists in data-transient are stored nowhere: a link can bring them, and Python saves what it needs of them.

import { home } from "../runtime/release.js";
import { keepInTab, keptInTab } from "../runtime/tab-storage.js";
import { all } from "./dom.js";
import { controlsOf, sectionOf } from "./forms.js";

/** @typedef {import("./state.js").State} State */

const PREFIX = `letterbench:${home.pathname}:private-1:`;
/** By "TOOL/FIELD". */
const texts = keptInTab(PREFIX);

/** @param {string} tool */
export function transientFieldsOf(tool) {
  return all("[data-transient]", sectionOf(tool)).flatMap(({ dataset }) => dataset.transient?.split(" ") ?? []);
}

/** @param {string} tool */
export function privateFieldsOf(tool) {
  return controlsOf(tool).flatMap(({ name, dataset }) => ("private" in dataset ? [name] : []));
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
