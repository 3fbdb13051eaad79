// Pointing at the cells and buttons that a hint or the guide speaks of.

import { all, embedded } from "../../dom.js";
import { CELLS, EMPTY } from "../draw.js";

/** @param {string} cell */
export const cellCalled = (cell) => `#sheet [data-cell="${cell}"]`;

/** At these, and nothing else. @param {...string} selectors */
export function pointAt(...selectors) {
  for (const element of all("[data-pointed]")) element.removeAttribute("data-pointed");
  for (const element of selectors.flatMap((selector) => all(selector)))
    element.setAttribute("data-pointed", "");
}

/** @typedef {{ticked: number, asked: number, filled: number, empty: number, tool: string}} Counts */

/** @param {string[]} grid */
const marksIn = (grid) => [...grid.join("")].filter((mark) => mark !== EMPTY).length;

/** Called now, as the sheet may have been drawn already, and after each change.
 * @param {(counts: Counts) => void} listener */
export function watchSheet(listener) {
  const { revealed, draft } = embedded("view").sheet;
  const [asked, filled] = [marksIn(revealed), marksIn(draft)];
  listener({ ticked: 0, asked, filled, empty: CELLS.length - asked - filled, tool: "tick" });
  document.addEventListener("sheet", (event) =>
    listener(/** @type {CustomEvent<Counts>} */ (event).detail),
  );
}
