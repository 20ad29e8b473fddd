// The tools' sections of index.html: showing one, and moving values in and out of its form.

import { all } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

const sections = new Map(all("section[data-tool]").map((section) => [section.dataset.tool ?? "", section]));
const titles = new Map(all(".title[data-part-of]").map((title) => [title.dataset.partOf ?? "", title]));
/** Every part of the page that belongs to one tool, with a marker of where it goes. */
const parts = all("section[data-tool], [data-part-of]").map((part) => {
  const marker = new Comment();
  part.before(marker);
  return { part, marker, tool: part.dataset.tool ?? part.dataset.partOf };
});

/** @param {string} tool */
export function sectionOf(tool) {
  return /** @type {HTMLElement} */ (sections.get(tool));
}

/** The tool's part of the header. @param {string} tool */
export function titleOf(tool) {
  return /** @type {HTMLElement} */ (titles.get(tool));
}

/** @param {string} tool */
export function modesOf(tool) {
  if (!sections.has(tool)) return [];
  const links = all(".modes a", titleOf(tool));
  return links.length ? links.map(modeOfLink) : ["solve"];
}

/** @param {HTMLElement} link */
export function modeOfLink(link) {
  return link.getAttribute("href")?.split(/[/?]/)[2] ?? "";
}

/** Only the current tool stays in the document, so a field's name is never there twice. @param {string} tool */
export function showTool(tool) {
  for (const { part, marker, tool: owner } of parts) {
    part.hidden = false;
    if (owner !== tool) part.remove();
    else if (!part.isConnected) marker.after(part);
  }
}

/** @param {string} tool */
export function controlsOf(tool) {
  return /** @type {Control[]} */ (all("[name]:not([type=file])", sectionOf(tool)));
}

/** The fields that state a puzzle, with their values in the worked example. @param {string} tool */
export function exampleOf(tool) {
  const puzzle = controlsOf(tool).filter((control) => "puzzle" in control.dataset);
  return new Map(puzzle.map((control) => [control.name, defaultOf(control)]));
}

/** The example's answer, as the build rendered it, if there is one. @param {string} tool */
export function exampleAnswerOf(tool) {
  return sectionOf(tool).querySelector("template")?.innerHTML;
}

/** @param {Control} control */
export function readControl(control) {
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    return control.checked ? (control.getAttribute("value") ?? "1") : (control.dataset.off ?? "");
  }
  return control.value;
}

/** What a control shows before anyone touches it. @param {Control} control */
export function defaultOf(control) {
  if (control instanceof HTMLSelectElement) {
    return ([...control.options].find((option) => option.defaultSelected) ?? control.options[0]).value;
  }
  return control.type === "checkbox" ? "" : control.defaultValue;
}

/** @param {string} tool @param {Map<string, string>} fields */
export function fillForm(tool, fields) {
  for (const control of controlsOf(tool)) {
    const fallback = control instanceof HTMLSelectElement ? defaultOf(control) : "";
    const value = fields.get(control.name) || fallback;
    if (control instanceof HTMLSelectElement) {
      control.value = value.toLowerCase();
    } else if (control instanceof HTMLInputElement && control.type === "checkbox") {
      control.checked = !/^(0|false|no|off|)$/i.test(value);
    } else if (control.value !== value) {
      control.value = value;
    }
  }
}
