// What only a browser can do for a reply: dialogs, QR codes, the clipboard and downloads.

import { all, byId, make, parse } from "./dom.js";
import { toast } from "./status.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
dialog.addEventListener("click", (event) => {
  const box = dialog.getBoundingClientRect();
  const { clientX: x, clientY: y, target } = event;
  const onBackdrop = target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom);
  if (onBackdrop || target === dialog.querySelector(".close")) dialog.close();
});

/** @param {string | HTMLElement} contents */
export function openDialog(contents) {
  byId("dialog-body").replaceChildren(typeof contents === "string" ? parse(contents) : contents);
  dialog.querySelector("h2")?.setAttribute("id", "dialog-title");
  if (dialog.open) all(".close", dialog)[0].focus();
  else dialog.showModal();
  for (const holder of all("[data-qr]", dialog)) drawQrCode(holder);
}

export function closeDialog() {
  dialog.close();
}

/** @param {HTMLElement} holder */
async function drawQrCode(holder) {
  try {
    const { renderSVG } = await import("uqr");
    holder.replaceChildren(parse(renderSVG(holder.dataset.qr ?? "", { border: 4 })));
    holder.addEventListener("click", () => holder.classList.toggle("enlarged"));
  } catch (error) {
    const cause = error instanceof RangeError ? "This link is too long for a QR code." : "The QR code did not load.";
    holder.replaceWith(make("p", { class: "note" }, cause));
  }
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied");
  } catch {
    const box = /** @type {HTMLTextAreaElement} */ (
      make("textarea", { rows: "8", "aria-label": "Text to copy" }, text)
    );
    const advice = make("p", {}, "The browser kept us from the clipboard. The text is selected for you to copy.");
    openDialog(make("div", {}, make("h2", {}, "Copy"), advice, box));
    box.focus();
    box.select();
  }
}

/** @param {{ name: string, media_type: string, text: string }} file */
export function offerDownload({ name, media_type, text }) {
  const url = URL.createObjectURL(new Blob([text], { type: media_type }));
  make("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
