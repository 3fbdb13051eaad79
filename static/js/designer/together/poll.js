// The vote on a cell, as the wall and the phones draw it. Its fields are in `together/api.py`.

import { all, setAttribute, setText } from "../../dom.js";
import { feedFor } from "../../feed.js";
import { gettext, signed } from "../../text.js";
import { first } from "../round/view.js";

/** @typedef {{version: number, cell: string | null, own: string | null, voters: number,
 *   tally: Record<string, number> | null}} Poll */

/** @type {import("../../feed.js").Feed<Poll>} */
export const polls = feedFor(`polls/${first.id}`);

/** @returns {Poll} */
export const poll = () =>
  polls.view ?? { version: 0, cell: null, own: null, voters: 0, tally: null };

export const choices = all("[data-choice]");

/** @param {string | null} chosen @param {boolean} usable */
export function drawChoices(chosen, usable) {
  const { tally, voters } = poll();
  for (const button of choices) {
    setAttribute(button, "aria-pressed", `${button.dataset.choice === chosen}`);
    setAttribute(button, "aria-disabled", `${!usable && button.dataset.choice !== chosen}`);
  }
  for (const bar of all("[data-votes]")) {
    const votes = tally?.[bar.dataset.votes ?? ""] ?? 0;
    bar.hidden = !tally;
    bar.style.setProperty("--share", `${votes / (voters || 1)}`);
    setText(bar.children[0], votes);
  }
}

/** @param {import("../round/view.js").Round} view */
export const ourScore = ({ score }) =>
  score === null
    ? gettext("We did not play")
    : gettext("We scored %(score)s", { score: signed(score) });

/** @param {import("../round/view.js").Round} view */
export function againstPar({ score, par }) {
  if (score === null) return "";
  if (par === null) return gettext("The machine is still playing…");
  if (score > par) return gettext("We beat the machine!");
  return score === par
    ? gettext("We tied with the machine!")
    : gettext("The machine wins this one.");
}
