// The view of a match of Dominoes, and how its pips and tokens are drawn.

import { el } from "../../dom.js";

/**
 * @typedef {{seat: number, cells: string[], shape: "own" | "line" | "neighbour", points: number}} Group
 * @typedef {import("../pieces/match.js").Match & {
 *   phase: "filling" | "lifting", numbers: string[], tiling: string[][], tokens: string[],
 *   placed: string[], in_hand: number[], cards: (string[] | null)[], neighbours: number[],
 *   points: Record<Group["shape"], number>, pay_it_forward: boolean, diagonal_lines: boolean,
 *   die: number | null, rolls: number[], rolled: boolean, must_roll: boolean,
 *   last_fill: string | null, lifted: Group[], done: number[], hints: boolean,
 *   best: {score: number, groups: Group[]}[] | null}} View
 */

export const GROUP_SIZE = 4;

/** @param {string} number */
export const pips = (number) => el("span", { class: "pips", "data-number": number });

/** @param {number | string} seat */
export const token = (seat) => el("span", { class: "token", "data-seat": seat });

/** The letter that marks a group of a best score. @param {number} index */
export const groupLetter = (index) => String.fromCharCode(65 + index);
