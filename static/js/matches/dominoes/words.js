// What the Dominoes board says.

import { markAt } from "../../grid.js";
import { gettext, ngettext } from "../../text.js";
import { isPlaying, nameOf, offered, stoppedText } from "../pieces/match.js";
import { GROUP_SIZE } from "./view.js";

/** @typedef {import("./view.js").View} View */

/** @param {View} view @param {number} pointed how many tokens @param {number | null} reviewed */
export function nextStep(view, pointed, reviewed) {
  if (view.best && reviewed !== null) return bestText(view, reviewed, view.best[reviewed].score);
  const stopped = stoppedText(view);
  if (stopped) return stopped;
  const name = nameOf(view, view.turn);
  if (view.phase === "lifting") {
    if (offered(view, "done").length && pointed === GROUP_SIZE)
      return gettext("Is that a group? Tap Lift.");
    if (offered(view, "done").length) return gettext("Tap four tokens that make a shape.");
    return gettext("%(name)s is looking for a shape.", { name });
  }
  const [fill] = offered(view, "fill");
  const canRoll = offered(view, "roll").length > 0;
  if (!fill) return canRoll ? gettext("Your turn.") : gettext("%(name)s’s turn.", { name });
  const number = view.die ?? "";
  if (markAt(view.numbers, fill.fill) === "0") {
    return gettext("No %(number)s is free. Tap a lit blank.", { number });
  }
  return canRoll
    ? gettext("Keep the %(number)s: tap a lit space.", { number })
    : gettext("Tap a lit %(number)s.", { number });
}

/** @param {View} view @param {number} seat @param {number} best */
function bestText(view, seat, best) {
  if (seat !== view.seat) {
    return ngettext(
      "%(name)s’s tokens allowed %(count)s point.",
      "%(name)s’s tokens allowed %(count)s points.",
      best,
      {
        name: nameOf(view, seat),
      },
    );
  }
  if (!best) return gettext("Your tokens made no shape this time.");
  if (view.scores[seat] === best)
    return gettext("You found the best score that your tokens allowed!");
  return ngettext(
    "Your tokens allowed %(count)s point.",
    "Your tokens allowed %(count)s points.",
    best,
  );
}

/** @param {View} view @param {number} pointed @param {number | null} reviewed */
export function note(view, pointed, reviewed) {
  if (view.best && reviewed !== null) {
    return view.best[reviewed].score
      ? gettext("The letters show one way to get the best score.")
      : "";
  }
  if (view.status !== "playing") return "";
  if (view.phase === "lifting") return liftingNote(view, pointed);
  if (view.rolled) return rollText(view);
  if (!offered(view, "roll").length) {
    if (offered(view, "fill").length)
      return gettext("Pay It Forward: no roll while the number has a free space.");
    return isPlaying(view) ? gettext("Build the shapes on the cards with your tokens.") : "";
  }
  if (!view.must_roll) return gettext("Or roll, and take what comes.");
  if (!view.last_fill) return gettext("The first turn starts with a roll.");
  return markAt(view.numbers, view.last_fill) === "0"
    ? gettext("The last token went on a blank, so you must roll.")
    : gettext("This number has no space left, so you must roll.");
}

/** @param {View} view @param {number} pointed */
function liftingNote(view, pointed) {
  if (pointed)
    return gettext("%(count)s of %(needed)s so far.", { count: pointed, needed: GROUP_SIZE });
  if (view.seat !== null && view.done.includes(view.seat))
    return gettext("You have finished lifting.");
  const last = view.lifted[view.lifted.length - 1];
  return last ? liftText(view, last) : gettext("The tokens are down, and the cards are shown.");
}

/** @param {View} view */
function rollText(view) {
  const values = { name: nameOf(view, view.turn), number: view.die ?? "" };
  const rolled =
    view.turn === view.seat
      ? gettext("You rolled %(number)s.", values)
      : gettext("%(name)s rolled %(number)s.", values);
  const wasted = [...new Set(view.rolls.slice(0, -1))].join(", ");
  return wasted ? `${gettext("No room for %(numbers)s.", { numbers: wasted })} ${rolled}` : rolled;
}

/** @param {View} view @param {import("./view.js").Group} group */
function liftText(view, { seat, shape, points }) {
  const values = { name: nameOf(view, seat), points };
  if (seat === view.seat) return gettext("You lifted a group for %(points)s.", values);
  if (shape === "line") return gettext("%(name)s lifted a line for %(points)s.", values);
  return shape === "own"
    ? gettext("%(name)s lifted their own card’s shape for %(points)s.", values)
    : gettext("%(name)s lifted a neighbour’s shape for %(points)s.", values);
}

/** @param {View} view @param {View} before */
export const isNewRoll = (view, before) =>
  (view.rolled && (!before.rolled || before.last_fill !== view.last_fill)) ||
  `${view.rolls}` !== `${before.rolls}`;

/** What changed, for those who cannot see it. @param {View} view @param {View} before */
export function happenings(view, before) {
  const lines = [];
  if (view.last_fill && view.last_fill !== before.last_fill) {
    const name = nameOf(view, Number(markAt(view.placed, view.last_fill)));
    lines.push(gettext("%(name)s put a token on %(cell)s.", { name, cell: view.last_fill }));
  }
  if (view.rolled && isNewRoll(view, before)) lines.push(rollText(view));
  if (view.phase === "lifting" && before.phase === "filling") {
    lines.push(gettext("The tokens are down, and the cards are shown."));
  }
  for (const group of view.lifted.slice(before.lifted.length)) {
    lines.push(`${liftText(view, group)} ${group.cells.join(", ")}.`);
  }
  for (const seat of view.done.filter((each) => !before.done.includes(each))) {
    lines.push(gettext("%(name)s has finished lifting.", { name: nameOf(view, seat) }));
  }
  return lines;
}
