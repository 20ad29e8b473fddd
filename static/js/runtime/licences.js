// The single file has no notices.html to go to, so its links to that page open a dialog.

import { all, make, nearest, parse } from "../page/dom.js";
import { openDialog } from "../page/effects.js";
import { blobOf } from "./files.js";
import { isSingleFile } from "./release.js";

/** @param {MouseEvent} event */
async function showLicences(event) {
  if (!nearest(event, 'a[href="notices.html"]')) return;
  event.preventDefault();
  const page = await (await blobOf("notices.html")).text();
  const notices = make("div", {}, parse(page.slice(page.indexOf("<main"))));
  openDialog(make("div", {}, make("h2", {}, "Licences and credits"), ...all("details", notices)));
}

if (isSingleFile) document.addEventListener("click", showLicences);
