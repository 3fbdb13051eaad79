// What a game's board and the page around it hand each other.

import { byId } from "../dom.js";

/**
 * @typedef {{name: string, student: string | null, bot: string | null, ruling: string | null}} Player
 *
 * @typedef {object} MatchView The fields that every game's view has.
 * @property {string} id
 * @property {number} version
 * @property {string} game
 * @property {"playing" | "paused" | "finished"} status
 * @property {number | null} seat Null when watching or replaying.
 * @property {number} turn
 * @property {Player[]} players
 * @property {number[]} scores
 * @property {number[]} winners
 * @property {number[]} resigned
 * @property {Record<string, any>[]} moves
 * @property {{picture: string[], labels: string[]}} [plain] For a game with no board of its own.
 * @property {boolean} hints
 * @property {boolean} wins_by_resigning
 * @property {string | null} paused_at
 * @property {string | null} turn_ends_at
 *
 * @typedef {object} Table
 * @property {(move: object) => Promise<any>} send The new view, or null after showing a refusal.
 * @property {() => Promise<string[] | null>} hint The cells of a group to lift.
 */

/** @param {MatchView} view @param {Table} table
 * @returns {Promise<(view: MatchView, before: MatchView | null) => void>} */
export async function mountBoard(view, table) {
  const { mount } = await import(`./${view.plain ? "pieces" : view.game}/board.js`);
  return mount(byId("board"), table);
}
