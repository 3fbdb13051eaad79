// On a table's round page: keeps the totals fresh, and moves on when the table does.

import { embedded } from "../../dom.js";
import { feedFor } from "../../feed.js";
import { goTo } from "../../leaving.js";
import { refreshRegions } from "../../regions.js";

/**
 * @typedef {object} GameView
 * @property {string} id
 * @property {number} version
 * @property {string} status
 * @property {boolean} paused
 * @property {boolean} suspended
 * @property {string | null} round
 * @property {string | null} round_status
 * @property {string[]} rounds
 * @property {{student: string, left: boolean, turn: string}[]} seats
 * @property {{grid: string[], title: string, rule: string} | null} design
 */

// One quick finger must not take the results away from the rest of the table.
const RESULTS_STAY = 10_000;

/** @type {GameView} */
const first = embedded("game-view");
/** @type {string} */
const roundId = embedded("view").id;

let stayUntil = 0;
let askedToGo = false;
let timer = 0;

/** @param {GameView} game */
const isSeated = (game) =>
  game.seats.some((seat) => seat.student === document.body.dataset.viewer && !seat.left);

/** @param {GameView} game */
const outline = (game) => JSON.stringify({ ...game, version: 0 });

/** @param {GameView} game */
const isWanted = (game) => isSeated(game) && !game.paused;

/** @param {GameView} game @param {GameView | null} before */
function follow(game, before) {
  const here = game.round === roundId;
  if (here && game.round_status === "scored") stayUntil ||= performance.now() + RESULTS_STAY;
  const dropped = !game.rounds.includes(roundId);
  const over = game.status === "finished";
  const movedOn = !here && !over && (before ? before.round !== game.round : isWanted(game));
  const sentAway =
    before &&
    !over &&
    ((game.suspended && !before.suspended) || isSeated(game) !== isSeated(before));
  if (dropped || sentAway) go(game, 0);
  else if (movedOn) go(game, askedToGo ? 0 : stayUntil - performance.now());
  if (before && outline(game) !== outline(before)) refreshRegions();
}

/** The game's page knows where each student belongs. @param {GameView} game @param {number} wait */
function go(game, wait) {
  clearTimeout(timer);
  const leave = () => goTo(`/games/${game.id}/`);
  if (wait > 0) timer = window.setTimeout(leave, wait);
  else leave();
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("#next-round")) askedToGo = true;
});
feedFor(`games/${first.id}`, first).watch(follow);
