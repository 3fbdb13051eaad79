// A player's strokes: ticks and guesses, and taking them back.

import { EMPTY } from "../draw.js";
import { keep, kept } from "./kept.js";
import { change, guessAt, revealedAt } from "./unsaved.js";
import { current, isOver } from "./view.js";

/**
 * @typedef {{mark: string, ticked: boolean}} State
 * @typedef {Map<string, {before: State, after: State}>} Stroke
 */

/** @type {Stroke[]} */
const done = [];
/** @type {Stroke[]} */
const undone = [];
/** @type {Stroke} */
let stroke = new Map();

/** @returns {string[]} */
export function ticks() {
  const cells = isOver(current()) ? [] : (kept.get("ticks")?.value ?? []);
  return cells.filter((/** @type {string} */ cell) => revealedAt(cell) === EMPTY);
}

/** No stroke, so not for Undo. @param {string} cell @param {boolean} ticked */
export function setTick(cell, ticked) {
  const others = ticks().filter((each) => each !== cell);
  if (ticked !== ticks().includes(cell)) keep("ticks", ticked ? [...others, cell] : others);
}

/** @returns {string} */
export const rule = () => kept.get("rule")?.value ?? current().sheet?.rule ?? "";

/** @param {string} cell @returns {State} */
const stateOf = (cell) => ({ mark: guessAt(cell), ticked: ticks().includes(cell) });

/** @param {State} one @param {State} other */
const same = (one, other) => one.mark === other.mark && one.ticked === other.ticked;

export function beginStroke() {
  stroke = new Map();
}

/** Part of the stroke that was last begun. @param {string} cell @param {Partial<State>} wanted */
export function touch(cell, { mark, ticked = false }) {
  if (revealedAt(cell) !== EMPTY) return;
  const before = stroke.get(cell)?.before ?? stateOf(cell);
  // Even a mark that is there already: it must outlast an older change from another device.
  if (mark) change(cell, mark);
  setTick(cell, ticked);
  if (same(before, stateOf(cell))) return;
  if (!stroke.size) done.push(stroke);
  undone.length = 0;
  stroke.set(cell, { before, after: stateOf(cell) });
}

/** Only in cells that are still as the stroke left them. @param {Stroke[]} from @param {Stroke[]} to */
function reverse(from, to) {
  /** @type {Stroke} */
  const reversed = new Map();
  for (const [cell, { before, after }] of from.pop() ?? []) {
    if (revealedAt(cell) !== EMPTY || !same(after, stateOf(cell))) continue;
    if (before.mark !== after.mark) change(cell, before.mark);
    setTick(cell, before.ticked);
    reversed.set(cell, { before: after, after: before });
  }
  if (reversed.size) to.push(reversed);
  beginStroke();
}

export const undo = () => reverse(done, undone);
export const redo = () => reverse(undone, done);
export const canUndo = () => done.length > 0;
export const canRedo = () => undone.length > 0;
