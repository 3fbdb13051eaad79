// Pointing at the cells and buttons that a hint or the guide speaks of.

import { all } from "../../dom.js";

/** @param {string} cell */
export const cellCalled = (cell) => `#sheet [data-cell="${cell}"]`;

/** At these, and nothing else. @param {...string} selectors */
export function pointAt(...selectors) {
  for (const element of all("[data-pointed]")) element.removeAttribute("data-pointed");
  for (const element of selectors.flatMap((selector) => all(selector)))
    element.setAttribute("data-pointed", "");
}
