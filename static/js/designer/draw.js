// Drawing the Designer's symbols, cells and grids. `designer/templatetags` draws the same markup.

import { drawing, el } from "../dom.js";
import { cellName, markAt } from "../grid.js";
import { gettext } from "../text.js";

export const EMPTY = ".";
export const MARKS = "ABCDEF";
export const CELLS = Array.from({ length: 36 }, (_, index) =>
  cellName(Math.floor(index / 6), index % 6),
);

/**
 * @typedef {readonly string[]} Grid
 * @typedef {"" | "ticked" | "asking" | "revealed" | "guessed" | "right" | "wrong"} State
 * @typedef {{mark: string, state: State}} Look
 */

/** @param {(cell: string) => string} markOf @returns {string[]} */
export const gridOf = (markOf) => CELLS.map(markOf).join("").match(/.{6}/g) ?? [];

/** @type {Record<string, string[]>} */
const NAMES = {
  shapes: [
    gettext("circle"),
    gettext("triangle"),
    gettext("square"),
    gettext("star"),
    gettext("cross"),
    gettext("diamond"),
  ],
  letters: [...MARKS],
  digits: [..."012345"],
  pictures: [
    gettext("sun"),
    gettext("tree"),
    gettext("fish"),
    gettext("heart"),
    gettext("house"),
    gettext("moon"),
  ],
};

/** @type {Record<State, string>} */
const STATES = {
  "": "",
  ticked: gettext("ticked"),
  asking: gettext("being revealed"),
  revealed: gettext("revealed"),
  guessed: gettext("guess"),
  right: gettext("right"),
  wrong: gettext("wrong"),
};

/** @param {string} mark @param {string} set */
export const symbolName = (mark, set) => NAMES[set][MARKS.indexOf(mark)] ?? gettext("empty");

/** It takes its colour from the nearest `data-mark`. @param {string} mark @param {string} set */
export const symbol = (mark, set) => drawing(`symbols.svg#${set}-${mark}`, "symbol");

/** @param {string} cell @param {Look} look @param {string} set */
export const spoken = (cell, { mark, state }, set) =>
  [cell, symbolName(mark, set), STATES[state]].filter(Boolean).join(", ");

/** Touches the element only if its look changed.
 * @param {HTMLElement} element @param {string} cell @param {Look} look @param {string} set */
export function drawCell(element, cell, look, set) {
  const { mark, state } = look;
  if (element.dataset.look === mark + state + set) return;
  const flips = state === "revealed" && element.dataset.look !== undefined;
  const marked = state === "right" || state === "wrong";
  element.dataset.look = mark + state + set;
  element.className = `cell ${state}${marked ? " guessed" : ""}${flips ? " flip" : ""}`;
  if (mark === EMPTY) delete element.dataset.mark;
  else element.dataset.mark = mark;
  element.replaceChildren(...(mark === EMPTY ? [] : [symbol(mark, set)]));
  if (element instanceof HTMLButtonElement)
    element.setAttribute("aria-label", spoken(cell, look, set));
}

/** A grid to look at. @param {(cell: string) => Look} lookOf @param {string} set */
export function picture(lookOf, set) {
  const label = CELLS.map((cell) => spoken(cell, lookOf(cell), set)).join("; ");
  const root = el("div", { class: "sheet picture", role: "img", "aria-label": label });
  for (const cell of CELLS) drawCell(root.appendChild(el("span")), cell, lookOf(cell), set);
  return root;
}

/** @param {Grid} grid @param {string} set */
export const patternPicture = (grid, set) =>
  picture((cell) => ({ mark: markAt(grid, cell), state: "" }), set);

/** A player's sheet, marked if there is a solution.
 * @param {{revealed: Grid, draft: Grid}} sheet @param {Grid | null} solution @param {string} set */
export const sheetPicture = ({ revealed, draft }, solution, set) =>
  picture((cell) => {
    if (markAt(revealed, cell) !== EMPTY)
      return { mark: markAt(revealed, cell), state: "revealed" };
    const mark = markAt(draft, cell);
    if (mark === EMPTY || !solution) return { mark, state: mark === EMPTY ? "" : "guessed" };
    return { mark, state: mark === markAt(solution, cell) ? "right" : "wrong" };
  }, set);

/** A sentence with each `[A]` drawn. @param {string} sentence @param {string} set */
export const withSymbols = (sentence, set) =>
  sentence.split(/\[([A-F])\]/).map((part, index) => {
    if (index % 2 === 0) return document.createTextNode(part);
    const attributes = { class: "inline-symbol", role: "img", "aria-label": symbolName(part, set) };
    return el("span", { ...attributes, "data-mark": part }, symbol(part, set));
  });
