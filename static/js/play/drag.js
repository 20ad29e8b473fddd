// Dragging a tile, by mouse or finger. A press that hardly moves is left to be a tap.

import { nearest } from "../page/dom.js";

const DRAG_PIXELS = 8;

/**
 * @typedef {object} Dragging
 * @property {string} tiles a selector for what can be dragged
 * @property {string} targets and one for where it can be dropped, which has the class "aimed" while it is under the tile
 * @property {boolean} [isCarriedWhole] whether it keeps its own look and size, and is held where it was pressed
 * @property {(tile: HTMLElement, target: HTMLElement | null, ghost: DOMRect) => void} [onMove]
 * @property {(tile: HTMLElement, target: HTMLElement | null, ghost: DOMRect) => void} onDrop
 */

/** @type {Dragging[]} */
const kinds = [];
/** @type {{ kind: Dragging, tile: HTMLElement, x: number, y: number, ghost?: HTMLElement, aimed?: HTMLElement | null } | null} */
let drag = null;
let dropped = false;

/** @param {Dragging} kind */
export function allowDragging(kind) {
  kinds.push(kind);
}

document.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary || event.button !== 0) return;
  dropped = false;
  for (const kind of kinds) {
    const tile = nearest(event, kind.tiles);
    if (tile) drag = { kind, tile, x: event.clientX, y: event.clientY };
  }
});

document.addEventListener("pointermove", (event) => {
  if (!drag || !event.isPrimary) return;
  if (!drag.ghost && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < DRAG_PIXELS) return;
  drag.ghost ??= drag.kind.isCarriedWhole ? liftWhole(drag.tile, drag.x, drag.y) : lift(drag.tile);
  drag.ghost.style.left = `${event.clientX}px`;
  drag.ghost.style.top = `${event.clientY}px`;
  drag.aimed?.classList.remove("aimed");
  drag.aimed = targetUnder(event, drag.kind);
  drag.aimed?.classList.add("aimed");
  drag.kind.onMove?.(drag.tile, drag.aimed, drag.ghost.getBoundingClientRect());
});

document.addEventListener("pointerup", (event) => {
  if (!event.isPrimary) return;
  const ended = drag;
  const ghost = ended?.ghost?.getBoundingClientRect();
  endDrag();
  if (!ended || !ghost) return;
  dropped = true;
  ended.kind.onDrop(ended.tile, targetUnder(event, ended.kind), ghost);
});

document.addEventListener("pointercancel", endDrag);

// A drag that ends where it began is followed by a click, which is not a tap.
document.addEventListener(
  "click",
  (event) => {
    if (dropped && event.detail) event.stopPropagation();
    dropped = false;
  },
  { capture: true },
);

/** A copy of the tile, to follow the pointer. @param {HTMLElement} tile */
function lift(tile) {
  const ghost = document.createElement("span");
  ghost.className = `tile play-ghost ${tile.className}`;
  ghost.textContent = tile.textContent;
  if (tile.dataset.value) ghost.dataset.value = tile.dataset.value;
  ghost.inert = true;
  ghost.style.setProperty("--size", `${Math.max(tile.offsetWidth, 44)}px`);
  tile.classList.add("lifted");
  document.body.append(ghost);
  return ghost;
}

/** The same for something that was pressed at a point. @param {HTMLElement} tile @param {number} x @param {number} y */
function liftWhole(tile, x, y) {
  const ghost = /** @type {HTMLElement} */ (tile.cloneNode(true));
  const { left, top, width } = tile.getBoundingClientRect();
  ghost.removeAttribute("id");
  ghost.classList.add("carried");
  ghost.inert = true;
  ghost.style.width = `${width}px`;
  ghost.style.translate = `${left - x}px ${top - y}px`;
  tile.classList.add("lifted");
  document.body.append(ghost);
  return ghost;
}

function endDrag() {
  drag?.ghost?.remove();
  drag?.tile.classList.remove("lifted");
  drag?.aimed?.classList.remove("aimed");
  drag = null;
}

/** @param {PointerEvent} event @param {Dragging} kind */
function targetUnder({ clientX, clientY }, { targets }) {
  return /** @type {HTMLElement | null} */ (document.elementFromPoint(clientX, clientY)?.closest(targets) ?? null);
}
