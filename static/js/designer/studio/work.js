// The pattern being made, with its history.

import { EMPTY, MARKS } from "../draw.js";
import { remarked } from "./shapes.js";

const MOST_UNDOS = 200;

/**
 * @typedef {{grid: string[], symbols: number, symbol_set: string, title: string, rule: string}} Design
 * @typedef {{symbols: boolean, symbol_set: boolean}} Locked
 * @typedef {object} State
 * @property {string} grid
 * @property {number} symbols
 * @property {string} symbol_set
 * @property {string} title
 * @property {string} rule
 * @property {string} formula as typed
 * @property {string} wordsFor the grid that the title and rule came with, unless they were typed
 */

export class Work {
  /** @param {Design} design @param {Locked} locked */
  constructor(design, locked) {
    this.locked = locked;
    /** @type {State} */
    this.state = { ...design, grid: design.grid.join(""), formula: "", wordsFor: "" };
    this.state = this.fitted({ wordsFor: design.rule ? this.state.grid : "" });
    /** @type {State[]} */
    this.past = [];
    /** @type {State[]} */
    this.future = [];
    /** @type {unknown} */
    this.stroke = null;
    /** @type {((state: State) => void)[]} */
    this.watchers = [];
  }

  /** Called now and after each change. @param {(state: State) => void} watcher */
  watch(watcher) {
    this.watchers.push(watcher);
    watcher(this.state);
  }

  /** Changes in a row with the same `stroke`, such as those of one drag, are undone together.
   * @param {Partial<State>} changes @param {unknown} [stroke] */
  change(changes, stroke = null) {
    const next = this.fitted(changes);
    if (JSON.stringify(next) === JSON.stringify(this.state)) return;
    if (stroke === null || stroke !== this.stroke)
      this.past = [...this.past.slice(-MOST_UNDOS), this.state];
    this.future = [];
    this.show(next, stroke);
  }

  /** Start from a finished pattern. @param {Design} design */
  take({ grid: rows, symbols, symbol_set, title, rule }) {
    const grid = rows.join("");
    this.change({ grid, symbols, symbol_set, title, rule, formula: "", wordsFor: grid });
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /** @param {State[]} from @param {State[]} to */
  travel(from, to) {
    const next = from.pop();
    if (!next) return;
    to.push(this.state);
    this.show(next, null);
  }

  /** @param {State} state @param {unknown} stroke */
  show(state, stroke) {
    this.state = state;
    this.stroke = stroke;
    for (const watcher of this.watchers) watcher(state);
  }

  /** Keeps what is locked, and erases marks that the set lacks. @param {Partial<State>} changes */
  fitted(changes) {
    const next = { ...this.state, ...changes };
    if (this.locked.symbols) next.symbols = this.state.symbols;
    if (this.locked.symbol_set) next.symbol_set = this.state.symbol_set;
    next.grid = remarked(next.grid, (mark) => (MARKS.indexOf(mark) < next.symbols ? mark : EMPTY));
    return next;
  }
}
