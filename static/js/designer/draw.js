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
 * @typedef {"" | "ticked" | "asking" | "given" | "revealed" | "held" | "surprise" | "guessed" | "right" | "wrong"} State
 * @typedef {{mark: string, state: State}} Look
 * @typedef {Record<string, boolean>} Tests whether the prediction in each cell held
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
  given: gettext("given"),
  revealed: gettext("revealed"),
  held: gettext("revealed, as you thought"),
  surprise: gettext("revealed, a surprise"),
  guessed: gettext("guess"),
  right: gettext("right"),
  wrong: gettext("wrong"),
};

/** What a state is a kind of. @type {Partial<Record<State, string>>} */
const KINDS = {
  given: "revealed",
  held: "revealed",
  surprise: "revealed",
  right: "guessed",
  wrong: "guessed",
};
/** @type {Partial<Record<State, string>>} */
export const VERDICTS = { held: gettext("As you thought"), surprise: gettext("Surprise!") };
const VERDICT_STAYS = 2600;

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
  const flips = (KINDS[state] ?? state) === "revealed" && element.dataset.look !== undefined;
  element.dataset.look = mark + state + set;
  element.className = ["cell", state, KINDS[state], flips && "flip"].filter(Boolean).join(" ");
  if (mark === EMPTY) delete element.dataset.mark;
  else element.dataset.mark = mark;
  element.replaceChildren(...(mark === EMPTY ? [] : [symbol(mark, set)]));
  if (!(element instanceof HTMLButtonElement)) return;
  element.setAttribute("aria-label", spoken(cell, look, set));
  if (flips && VERDICTS[state]) {
    const verdict = element.appendChild(el("span", { class: "verdict" }, VERDICTS[state]));
    setTimeout(() => verdict.remove(), VERDICT_STAYS);
  }
}

/** The look of a revealed cell. @param {string} mark @param {boolean | undefined} held @returns {Look} */
export const revealedLook = (mark, held) => ({
  mark,
  state: held === undefined ? "revealed" : held ? "held" : "surprise",
});

/** @param {{revealed: Grid, questions?: {predictions: Record<string, string>}[]}} sheet @returns {Tests} */
export const testsOf = ({ revealed, questions = [] }) =>
  Object.fromEntries(
    questions
      .flatMap(({ predictions }) => Object.entries(predictions))
      .map(([cell, mark]) => [cell, mark === markAt(revealed, cell)]),
  );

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
 * @param {{revealed: Grid, draft: Grid, tests?: Tests}} sheet @param {Grid | null} solution
 * @returns {(cell: string) => Look} */
export function sheetLooks(sheet, solution) {
  const { revealed, draft, tests = testsOf(sheet) } = sheet;
  return (cell) => {
    if (markAt(revealed, cell) !== EMPTY) return revealedLook(markAt(revealed, cell), tests[cell]);
    const mark = markAt(draft, cell);
    if (mark === EMPTY || !solution) return { mark, state: mark === EMPTY ? "" : "guessed" };
    return { mark, state: mark === markAt(solution, cell) ? "right" : "wrong" };
  };
}

/** @param {{revealed: Grid, draft: Grid, tests?: Tests}} sheet @param {Grid | null} solution
 * @param {string} set */
export const sheetPicture = (sheet, solution, set) => picture(sheetLooks(sheet, solution), set);

/** @param {string | Node} caption @param {Node} drawn */
export const captioned = (caption, drawn) => el("figure", {}, el("figcaption", {}, caption), drawn);

// It runs as the board does, in any language.
const SEQUENCE = /(\[[A-F]\](?:[ →↔/]*\[[A-F]\])+)/;

/** A sentence with each `[A]` drawn. @param {string} sentence @param {string} set */
export const withSymbols = (sentence, set) =>
  sentence.split(SEQUENCE).flatMap((part, index) => {
    const nodes = drawSymbols(part, set);
    return index % 2 ? [el("bdi", { dir: "ltr" }, ...nodes)] : nodes;
  });

/** @param {string} text @param {string} set */
const drawSymbols = (text, set) =>
  text.split(/\[([A-F])\]/).map((part, index) => {
    if (index % 2 === 0) return document.createTextNode(part);
    const attributes = { class: "inline-symbol", role: "img", "aria-label": symbolName(part, set) };
    return el("span", { ...attributes, "data-mark": part }, symbol(part, set));
  });
