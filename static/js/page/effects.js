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

/** Clipboard writes that were begun in a click, each with the way to finish it, oldest first. */
const reserved = /** @type {Set<(text: string) => Promise<void>>} */ (new Set());

/**
 * Safari allows a write only in the click itself, before Python has worked out the text. So give it a promise.
 * @param {Promise<unknown>} replied settles once the reply has been applied
 */
export function reserveClipboard(replied) {
  if (!navigator.clipboard?.write || typeof ClipboardItem !== "function") return;
  const contents = new Promise((resolve, reject) => {
    const finish = (/** @type {string} */ text) => {
      reserved.delete(finish);
      resolve(new Blob([text], { type: "text/plain" }));
      return written;
    };
    reserved.add(finish);
    replied.then(() => reserved.delete(finish) && reject(new Error("The reply had nothing to copy.")));
  });
  const written = navigator.clipboard.write([new ClipboardItem({ "text/plain": contents })]);
  for (const promise of [contents, written]) promise.catch(() => {});
}

/** @param {string} text */
export async function copy(text) {
  const [finish] = reserved;
  const write = () => navigator.clipboard.writeText(text);
  try {
    await (finish ? finish(text).catch(write) : write());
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

/** @param {{ name: string, media_type: string, text: string, data: string }} file `data` is in base 64 */
export function offerDownload({ name, media_type, text, data }) {
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  const url = URL.createObjectURL(new Blob([text, bytes], { type: media_type }));
  make("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
