// Dragging the lines to order, and moving them by key. Each becomes a move for solver/code/views/ordering.py.

import { all, byId, make, nearest } from "../page/dom.js";
import { act } from "../page/shell.js";
import { allowDragging } from "../play/drag.js";

/** @type {Record<string, string>} */
const MOVES = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "out",
  ArrowRight: "in",
  Delete: "remove",
  Backspace: "remove",
};
const EDGE_PIXELS = 48; // a line that is dragged this near the window's edge scrolls it

/** Shows where a dragged line would land. */
const marker = make("div", { class: "order-marker" });

/** @param {HTMLElement} line @param {string} move */
const moveLine = (line, move) => act("move-line", { value: `${line.dataset.line} ${move}` });

/** The place and depth under a line that is being dragged. @param {HTMLElement} line @param {DOMRect} ghost */
function landing(line, ghost) {
  const program = byId("order-program");
  const style = getComputedStyle(program);
  const [margin, step] = [style.paddingLeft, style.columnGap].map(Number.parseFloat);
  const rows = all("li", program).filter((row) => !row.contains(line));
  const above = rows.map((row) => row.getBoundingClientRect()).filter((row) => middleOf(row) < middleOf(ghost));
  const { left, top } = program.getBoundingClientRect();
  const depth = Math.max(0, Math.round((ghost.left - left - margin) / step));
  return { place: above.length, depth, x: left + margin + depth * step, y: above.at(-1)?.bottom ?? top };
}

/** @param {DOMRect} box */
function middleOf(box) {
  return box.top + box.height / 2;
}

allowDragging({
  tiles: ".order-line",
  targets: "#order-program, #order-spare",
  isCarriedWhole: true,
  onMove(line, target, ghost) {
    if (ghost.top < EDGE_PIXELS) scrollBy(0, -EDGE_PIXELS / 4);
    if (ghost.bottom > innerHeight - EDGE_PIXELS) scrollBy(0, EDGE_PIXELS / 4);
    if (target?.id !== "order-program") return marker.remove();
    const { x, y } = landing(line, ghost);
    marker.style.left = `${x}px`;
    marker.style.top = `${y}px`;
    document.body.append(marker);
  },
  onDrop(line, target, ghost) {
    const { place, depth } = landing(line, ghost);
    if (target) moveLine(line, target.id === "order-program" ? `to ${place} ${depth}` : "remove");
  },
});
for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, () => marker.remove());

document.addEventListener("keydown", (event) => {
  const move = MOVES[event.key];
  const line = nearest(event, ".order-line");
  if (!line || !move || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (line.closest("#order-program")) moveLine(line, move);
  else if (move === "in" || move === "out") act("move-line", { value: `held ${move}` });
  else if (move !== "remove") {
    const spare = all("#order-spare .order-line");
    spare[spare.indexOf(line) + (move === "up" ? -1 : 1)]?.focus();
  }
});
