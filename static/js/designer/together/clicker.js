// Playing with a presenter's clicker, which has two keys. Back moves a marker on to the next
// choice, and Forward takes it.

import { all, byId } from "../../dom.js";
import { CELLS, EMPTY, MARKS } from "../draw.js";
import * as sheet from "../round/sheet.js";
import { guessAt, revealedAt } from "../round/unsaved.js";
import { first } from "../round/view.js";

const SYMBOLS = [...MARKS.slice(0, first.symbols)];

/** @typedef {{marks: Element[], take: () => void}} Choice */

/** @type {Choice[]} */
let choices = [];
let at = 0;
/** The cell that is being filled in. @type {string | undefined} */
let filling;

const hidden = () => CELLS.filter((cell) => revealedAt(cell) === EMPTY);
/** @param {string[]} names */
const cellsOf = (names) => names.flatMap((name) => sheet.cells.get(name) ?? []);
/** @param {string} cell */
const nextSymbol = (cell) => SYMBOLS[(SYMBOLS.indexOf(guessAt(cell)) + 1) % SYMBOLS.length];

/** @param {Element[]} elements */
function mark(elements) {
  for (const element of all("[data-marker]")) element.removeAttribute("data-marker");
  for (const element of elements) element.setAttribute("data-marker", "");
}

/** @param {Choice[]} offered */
function offer(offered) {
  [choices, at] = [offered, 0];
  mark(choices[0]?.marks ?? []);
}

/** @param {string | undefined} cell */
function fill(cell) {
  filling = cell;
  offer([]);
  mark(cellsOf(cell ? [cell] : []));
}

/** @param {string[]} row */
const offerCells = (row) =>
  offer(row.map((cell) => ({ marks: cellsOf([cell]), take: () => sheet.stroke(cell, "tick") })));

/** Each row, then filling in, then handing in. @param {() => void} handIn */
function offerRows(handIn) {
  const rows = [..."123456"].map((row) => hidden().filter((cell) => cell.endsWith(row)));
  offer([
    ...rows
      .filter((row) => row.length)
      .map((row) => ({ marks: cellsOf(row), take: () => offerCells(row) })),
    { marks: [byId("palette")], take: () => fill(hidden()[0]) },
    { marks: [byId("hand-in")], take: handIn },
  ]);
}

/** @param {{picked: () => string | null, predict: (mark: string) => void, goOn: () => void,
 *   handIn: () => void}} wall */
export function followClicker({ picked, predict, goOn, handIn }) {
  /** @param {boolean} forward */
  function press(forward) {
    const [cell, answers] = [picked(), all("dialog button")];
    if (answers.length) answers[forward ? answers.length - 1 : 0].click();
    else if (sheet.whyLocked()) offer([]);
    else if (cell) forward ? goOn() : predict(nextSymbol(cell));
    else if (filling && !forward) sheet.stroke(filling, nextSymbol(filling));
    else if (filling) {
      fill(hidden()[hidden().indexOf(filling) + 1]);
      if (!filling) handIn();
    } else if (!choices.length) offerRows(handIn);
    else if (forward) {
      const { take } = choices[at];
      offer([]);
      take();
    } else {
      at = (at + 1) % choices.length;
      mark(choices[at].marks);
    }
  }

  document.addEventListener("keydown", (event) => {
    if (event.key !== "PageDown" && event.key !== "PageUp") return;
    event.preventDefault();
    if (!event.repeat || event.key === "PageUp") press(event.key === "PageDown");
  });
  document.addEventListener("pointerdown", () => fill(undefined));
}
