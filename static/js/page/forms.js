// The tools' sections of index.html: showing one, and moving values in and out of its form.

import { bytesOf } from "../runtime/files.js";
import { parseAddress } from "./address.js";
import { all, byId } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */
/** @typedef {{ stands_apart: boolean, own_fields: string[], lock: string }} Mode See solver/app/modes.py. */

const sections = new Map(all("section[data-tool]").map((section) => [section.dataset.tool ?? "", section]));
/** @type {Record<string, Mode>} */
const records = JSON.parse(byId("mode-records").textContent);
const modes = new Map(
  [...sections].map(([tool, { dataset }]) => [
    tool,
    new Map(dataset.views?.split(" ").map((name) => [name, records[name]])),
  ]),
);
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

/** The tool that answers an address: see `takes_over` in solver/tool.py. @param {string} tool @param {Map<string, string>} fields */
export function toolFor(tool, fields) {
  const given = [...fields].filter(([, value]) => isOn(value)).map(([name]) => `${tool}?${name}`);
  const heir = [...sections].find(([, { dataset }]) => dataset.takesOver?.split(" ").some((it) => given.includes(it)));
  return heir?.[0] ?? tool;
}

/** @param {string} value */
function isOn(value) {
  return !/^(0|false|no|off|)$/i.test(value);
}

/** A tool's modes by name, the usual one first. @param {string} tool @returns {Map<string, Mode>} */
export function modesOf(tool) {
  return modes.get(tool) ?? new Map();
}

/** @param {HTMLElement} link */
export function modeOfLink(link) {
  return parseAddress(link.getAttribute("href") ?? "").mode;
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

/** Fill in a page of prose, which the build keeps out of index.html. @param {string} tool */
export async function fetchProse(tool) {
  const [place] = all("template[data-fetched]", sectionOf(tool));
  if (place) place.outerHTML = new TextDecoder().decode(await bytesOf(place.dataset.fetched ?? ""));
}

/** @param {Control} control */
export function readControl(control) {
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    return control.checked ? (control.getAttribute("value") ?? "1") : (control.dataset.off ?? "");
  }
  return control.value;
}

/** The fields that a change of this control removes. @param {HTMLElement} control @returns {Record<string, null>} */
export function resetsOf(control) {
  return Object.fromEntries((control.dataset.resets?.split(" ") ?? []).map((name) => [name, null]));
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
      control.checked = isOn(value);
    } else if (control.value !== value) {
      control.value = value;
    }
  }
}
