// Text that lasts as long as the tab, in sessionStorage. A banner shows while any of it would not survive a reload.

import { banner } from "../page/status.js";

const WARNING =
  "This browser’s storage is blocked or full, so some of what you have done in this tab will be lost if you reload.";

/** The keys whose latest text could not be stored. @type {Set<string>} */
const atRisk = new Set();

/** The entries whose keys start with a prefix, by the rest of the key. @param {string} prefix */
export function keptInTab(prefix) {
  try {
    const ours = Object.entries(sessionStorage).filter(([key]) => key.startsWith(prefix));
    return new Map(ours.map(([key, text]) => [key.slice(prefix.length), String(text)]));
  } catch {
    return /** @type {Map<string, string>} */ (new Map()); // storage is blocked
  }
}

/**
 * @param {string} key
 * @param {string | null} text null deletes it
 * @param {boolean} isWork whether its loss is worth a warning
 */
export function keepInTab(key, text, isWork = true) {
  atRisk.delete(key);
  try {
    sessionStorage.removeItem(key); // so that an older text never stands in for this one
    if (text !== null) sessionStorage.setItem(key, text);
  } catch {
    if (text !== null && isWork) atRisk.add(key);
  }
  banner("tab-storage", atRisk.size ? WARNING : "");
}
