// A grid of buttons for every game's board: one tab stop, arrow keys, taps and drags.

import { el } from "./dom.js";

/** @param {number} row @param {number} col both from 0 */
export const cellName = (row, col) => `${"abcdefgh"[col]}${row + 1}`;

/** @param {readonly string[]} grid @param {string} cell */
export const markAt = (grid, cell) => grid[Number(cell[1]) - 1][cell.charCodeAt(0) - 97];

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -9],
  End: [0, 9],
};

/**
 * Fill `root` with rows of cells, and return them by name.
 * @param {HTMLElement} root
 * @param {object} options
 * @param {number} options.rows
 * @param {number} options.cols
 * @param {string} options.cellClass
 * @param {(cell: string) => void} options.onPress a tap, Enter or Space, or the start of a drag
 * @param {(cell: string) => void} [options.onDrag] each further cell of a drag
 * @param {(cell: string, event: KeyboardEvent) => void} [options.onKey] any other key
 */
export function buttonGrid(root, { rows, cols, cellClass, onPress, onDrag, onKey }) {
  /** @type {Map<string, HTMLButtonElement>} */
  const buttons = new Map();
  root.setAttribute("role", "grid");
  root.replaceChildren();
  for (let row = 0; row < rows; row++) {
    const line = root.appendChild(el("div", { role: "row" }));
    for (let col = 0; col < cols; col++) {
      const cell = cellName(row, col);
      const attributes = { type: "button", role: "gridcell", class: cellClass, "data-cell": cell };
      const button = line.appendChild(
        el("button", { ...attributes, tabindex: row || col ? -1 : 0 }),
      );
      buttons.set(cell, button);
      button.addEventListener("focus", () => {
        for (const other of buttons.values()) other.tabIndex = other === button ? 0 : -1;
      });
      button.addEventListener("keydown", (event) => {
        const step = STEPS[event.key];
        if (!step) return onKey?.(cell, event);
        event.preventDefault();
        buttons.get(cellName(within(row + step[0], rows), within(col + step[1], cols)))?.focus();
      });
    }
  }
  if (onDrag) followDrags(root, onPress, onDrag);
  else root.addEventListener("click", ({ target }) => withCell(root, target, onPress));
  return buttons;
}

/** @param {number} index @param {number} count */
const within = (index, count) => Math.max(0, Math.min(count - 1, index));

/** @param {HTMLElement} root @param {EventTarget | null} target @param {(cell: string) => void} act */
function withCell(root, target, act) {
  const button = target instanceof Element ? target.closest("[data-cell]") : null;
  if (button && root.contains(button)) act(button.getAttribute("data-cell") ?? "");
}

/** @param {HTMLElement} root @param {(cell: string) => void} onPress @param {(cell: string) => void} onDrag */
function followDrags(root, onPress, onDrag) {
  /** @type {string | null} */
  let last = null;
  let pressed = false;
  root.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    pressed = true;
    withCell(root, event.target, (cell) => {
      last = cell;
      onPress(cell);
    });
  });
  root.addEventListener("pointermove", (event) => {
    if (!last || !event.isPrimary) return;
    withCell(root, document.elementFromPoint(event.clientX, event.clientY), (cell) => {
      if (cell !== last) onDrag(cell);
      last = cell;
    });
  });
  for (const end of ["pointerup", "pointercancel"])
    window.addEventListener(end, () => (last = null));
  root.addEventListener("keydown", () => (pressed = false));
  // A keyboard or screen reader clicks without pressing first.
  root.addEventListener("click", (event) => {
    if (!pressed) withCell(root, event.target, onPress);
    pressed = false;
  });
}
