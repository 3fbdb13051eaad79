// The pattern being made, with its history.

import { EMPTY, MARKS } from "../draw.js";
import { remarked } from "./shapes.js";

const MOST_UNDOS = 200;

/**
 * @typedef {{grid: string[], symbols: number, symbol_set: string, title: string, rule: string,
 *   formula: string, drawn?: string[], ready_made?: boolean}} Design
 * @typedef {{symbols: boolean, symbol_set: boolean}} Locked
 * @typedef {object} State
 * @property {string} grid
 * @property {number} symbols
 * @property {string} symbol_set
 * @property {string} title
 * @property {string} rule
 * @property {boolean} ownTitle or else it came with a starter or a surprise
 * @property {boolean} ownRule likewise
 * @property {string} ruleFor the whole grid that the rule was written for, if there was one
 * @property {string} formula as typed
 * @property {string} drewWith the last formula that drew a grid
 * @property {string} drawn that grid
 */

/** @param {Design} design @returns {State} */
function stateOf({ grid: rows, symbols, symbol_set, title, rule, formula, drawn, ready_made }) {
  const grid = rows.join("");
  return {
    grid,
    symbols,
    symbol_set,
    title,
    rule,
    ownTitle: !ready_made,
    ownRule: !ready_made,
    ruleFor: rule && grid,
    formula,
    drewWith: formula,
    drawn: drawn?.join("") ?? "",
  };
}

/** Until the Designer writes a rule, the formula stands in for one. @param {State} state */
export const hasFormulaAsRule = ({ rule, drewWith }) => rule !== "" && rule === drewWith;

export class Work {
  /** @param {Design} design @param {Locked} locked */
  constructor(design, locked) {
    this.locked = locked;
    /** @type {State} */
    this.state = stateOf(design);
    this.state = this.fitted({});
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
  take(design) {
    this.change(stateOf(design));
  }

  /** The Designer's own words stay. Those that came with another pattern go.
   * @param {string} formula @param {string} grid what it draws @param {unknown} stroke */
  draw(formula, grid, stroke) {
    const { title, rule, ownTitle, ownRule } = this.state;
    const written = rule && ownRule && !hasFormulaAsRule(this.state);
    const words = {
      title: ownTitle ? title : "",
      ...(!written && { rule: formula, ruleFor: grid }),
    };
    this.change({ grid, drawn: grid, drewWith: formula, ...words }, stroke);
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

  /** Keeps what is locked, erases marks that the set lacks, and lets no formula stay the rule of a
   * grid that it does not draw. @param {Partial<State>} changes */
  fitted(changes) {
    const next = { ...this.state, ...changes };
    if (this.locked.symbols) next.symbols = this.state.symbols;
    if (this.locked.symbol_set) next.symbol_set = this.state.symbol_set;
    next.grid = remarked(next.grid, (mark) => (MARKS.indexOf(mark) < next.symbols ? mark : EMPTY));
    if (hasFormulaAsRule(next) && ![this.state.grid, next.drawn].includes(next.grid))
      next.rule = "";
    return next;
  }
}
