// What the editor's tools do to a grid. Here a grid is 36 marks in reading order.

import { EMPTY } from "../draw.js";

const SIZE = 6;
const LAST = SIZE - 1;
export const BLANK = EMPTY.repeat(SIZE * SIZE);

/**
 * @typedef {(row: number, col: number) => [number, number]} Mapping
 * @typedef {{symmetries: string[], width: number, height: number}} Repeats
 */

/** @type {Record<string, Mapping>} */
const SYMMETRIES = {
  sideways: (row, col) => [row, LAST - col],
  upright: (row, col) => [LAST - row, col],
  falling: (row, col) => [col, row],
  rising: (row, col) => [LAST - col, LAST - row],
  half: (row, col) => [LAST - row, LAST - col],
  quarter: (row, col) => [col, LAST - row],
};

/** Where each cell's new mark comes from. @type {Record<string, Mapping>} */
const MOVES = {
  left: (row, col) => [row, (col + 1) % SIZE],
  right: (row, col) => [row, (col + LAST) % SIZE],
  up: (row, col) => [(row + 1) % SIZE, col],
  down: (row, col) => [(row + LAST) % SIZE, col],
  turn: (row, col) => [LAST - col, row],
};

/** @param {number} width @param {number} height @returns {Mapping[]} */
const steps = (width, height) => [
  (row, col) => [row, col + width],
  (row, col) => [row, col - width],
  (row, col) => [row + height, col],
  (row, col) => [row - height, col],
];

/** -1 if it leads off the grid. @param {number} index @param {Mapping} mapping */
function mapped(index, mapping) {
  const [row, col] = mapping(Math.floor(index / SIZE), index % SIZE);
  return Math.min(row, col) < 0 || Math.max(row, col) > LAST ? -1 : row * SIZE + col;
}

/** @param {number[]} from @param {Mapping[]} mappings @param {(index: number) => boolean} [allowed] */
function reachable(from, mappings, allowed = () => true) {
  const found = new Set(from);
  for (const index of found) {
    for (const next of mappings.map((mapping) => mapped(index, mapping))) {
      if (next >= 0 && allowed(next)) found.add(next);
    }
  }
  return [...found];
}

/** These cells, and all that are painted along with them. @param {number[]} cells @param {Repeats} repeats */
export const partners = (cells, { symmetries, width, height }) =>
  reachable(cells, [...symmetries.map((name) => SYMMETRIES[name]), ...steps(width, height)]);

/** The joined cells that hold the same mark. @param {string} grid @param {number} index */
export const patch = (grid, index) =>
  reachable([index], steps(1, 1), (next) => grid[next] === grid[index]);

/** @param {string} grid @param {(mark: string, index: number) => string} change */
export const remarked = (grid, change) => [...grid].map(change).join("");

/** @param {string} grid @param {number[]} cells @param {string} mark */
export const painted = (grid, cells, mark) =>
  remarked(grid, (old, index) => (cells.includes(index) ? mark : old));

/** Empty cells take their partners' marks. @param {string} grid @param {Repeats} repeats */
export const repeated = (grid, repeats) =>
  remarked(
    grid,
    (_, index) => grid[partners([index], repeats).find((cell) => grid[cell] !== EMPTY) ?? index],
  );

/** @param {string} grid @param {string} move */
export const moved = (grid, move) => remarked(grid, (_, index) => grid[mapped(index, MOVES[move])]);

/** @param {string} grid */
export const countEmpty = (grid) => grid.split(EMPTY).length - 1;

/** @param {string} grid @returns {string[]} */
export const rowsOf = (grid) => grid.match(/.{6}/g) ?? [];
