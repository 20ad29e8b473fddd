// Keeping saved data from being cleared. Safari erases a site's storage after seven days of use without a visit,
// unless the site is installed or has been granted persistence.

import { banner } from "../page/status.js";
import { home } from "./release.js";

const TOLD = `letterbench:${home.pathname}:told-of-erasure`;
const WARNING =
  "Safari erases saved games and lists after seven days without a visit. To keep them, export them from Saved data, " +
  "or install Letterbench (Share, then Add to Home Screen or Add to Dock) and import them there.";

let asked = false;

/**
 * Call this whenever there is something to keep.
 * @param {boolean} isJustSaved if so, any warning waits for the next screen, so that it does not move a game
 */
export async function askToKeep(isJustSaved) {
  if (asked) return;
  asked = true;
  // Firefox would put the question to the user, and it clears nothing unless the disk is full.
  if (navigator.userAgent.includes("Firefox/")) return;
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  const isWebKit = navigator.vendor.startsWith("Apple"); // every browser on an iPhone or iPad
  if (isKept || !isWebKit || matchMedia("(display-mode: standalone)").matches) return;
  if (isJustSaved) addEventListener("hashchange", warn, { once: true });
  else warn();
}

function warn() {
  try {
    if (localStorage.getItem(TOLD)) return;
  } catch {
    return; // nothing can be kept here, as store.js says when it matters
  }
  const dismiss = () => {
    banner("erasure");
    localStorage.setItem(TOLD, "yes");
  };
  banner("erasure", WARNING, { label: "Got it", run: dismiss });
}
