// The styles that the first screen does without: see solver/site/scripts.py.

import { bytesOf } from "./files.js";

const root = document.documentElement;

export function hasAllStyles() {
  return root.classList.contains("styled");
}

/** A sheet made by a script needs no address, so this works in the single file too. */
export async function addLaterStyles() {
  const bytes = await bytesOf("later.css");
  if (hasAllStyles()) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(new TextDecoder().decode(bytes));
  document.adoptedStyleSheets = [sheet];
  root.classList.add("styled");
}
