// The page's round. Its fields are those of `designer/rounds/schemas.py`.

import { secondsUntil, setClock } from "../../clock.js";
import { byId, embedded } from "../../dom.js";
import { feedFor } from "../../feed.js";

/**
 * @typedef {import("../draw.js").Grid} Grid
 * @typedef {{cells: string[], predictions: Record<string, string>, at: string | null}} Question
 * @typedef {{revealed: Grid, draft: Grid, questions: Question[], rule: string, handed_in: boolean, gave_up: boolean,
 *   rule_mark: string | null, disguised: boolean, painted_at: number}} Sheet
 * @typedef {{student: string | null, name: string | null, asked: number, filled: number, handed_in: boolean,
 *   extra_seconds?: number, team?: string, revealed?: Grid, draft?: Grid}} Progress
 * @typedef {{student: string | null, name: string, score: number, rank: number, asked: number,
 *   gave_up: boolean, low: boolean, in_team: boolean, unfinished?: boolean}} Result
 * @typedef {{given: Grid, asked: Record<string, number>, predictions: number, surprises: number}} Evidence
 * @typedef {{id: string, version: number, mode: string, status: string, symbols: number, symbol_set: string,
 *   blanks: boolean, give_up: boolean, needs_rule: boolean, given: string[], note: {text: string, at: string} | null,
 *   deadline: string | null, seconds_left: number | null, hidden: boolean, overtime: number,
 *   sheet: Sheet | null, progress: Progress[] | null, team?: string[], evidence?: Evidence, pattern?: Grid,
 *   reveal: "theories" | "rules" | "pattern" | "marks" | null, theory?: number, solution: Grid | null,
 *   title: string | null, rule: string | null, designer_name: string | null, designer_score: number | null,
 *   original?: {grid: Grid, rule: string | null, quarters: number},
 *   score: number | null, par: number | null, results: Result[] | null,
 *   awards?: string[], record?: {best: number, usual: number},
 *   voided?: ("round" | "sheet" | "designer")[]}} Round
 */

/** @type {Round} */
export const first = embedded("view");

/** @type {import("../../feed.js").Feed<Round>} */
export const round = feedFor(`rounds/${first.id}`, first);

export const current = () => round.view ?? first;

/** @param {Round} view */
export const isRunning = (view) => view.status === "open" || view.status === "paused";

/** @param {Round} view */
export const isOver = (view) => view.status === "closed" || view.status === "scored";

/** @param {Round} view */
export const isTimeUp = ({ deadline }) => deadline !== null && secondsUntil(deadline) === 0;

round.watch((view) => {
  const running = isRunning(view);
  setClock(byId("clock"), running ? view.deadline : null, running ? view.seconds_left : null);
});
