// What the Disks board says.

import { gettext, ngettext } from "../../text.js";
import { spokenCard } from "../pieces/cards.js";
import { nameOf, offered, stoppedText } from "../pieces/match.js";
import { colourName, headStarts, MARKS, secondsLeft, secondsToWait, sizeOf } from "./view.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {import("./view.js").Claim} Claim
 * @typedef {{card: import("./view.js").Card | undefined, pointed: Set<string>}} Pointing
 */

/** @param {View} view @param {Pointing} pointing */
export function nextStep(view, { card, pointed }) {
  const stopped = stoppedText(view);
  if (stopped) return stopped;
  if (card && pointed.size === sizeOf(card))
    return secondsToWait(view, card, pointed) ? gettext("Not yet.") : gettext("You may claim now.");
  if (card)
    return ngettext(
      "Tap the card’s %(count)s disk.",
      "Tap the card’s %(count)s disks.",
      sizeOf(card),
    );
  if (pointed.size) return gettext("Which card? Tap its Claim.");
  if (view.phase === "last_claims") return gettext("The board is full. Last claims!");
  if (offered(view, "roll").length) return gettext("Your turn.");
  if (offered(view, "drop").length) {
    return view.die?.length === 2
      ? gettext("Pick a side, then an arrow.")
      : gettext("Tap an arrow to drop.");
  }
  const name = nameOf(view, view.turn);
  if (!view.die) return gettext("%(name)s’s turn.", { name });
  return gettext("%(name)s rolled %(colour)s.", { name, colour: colourName(view.die) });
}

/** The most pressing thing to know. @param {View} view @param {Pointing} pointing @param {Claim | null} claim */
export function note(view, { card, pointed }, claim) {
  const barred = secondsLeft(view, view.barred_until);
  if (barred) return gettext("Not the pattern. Claim again in %(seconds)s s.", { seconds: barred });
  if (claim) return claimText(view, claim);
  const wait = card ? secondsToWait(view, card, pointed) : 0;
  if (wait) return gettext("Head start: %(seconds)s s to wait.", { seconds: wait });
  const drop = headStarts(view, card && [card]).pop();
  const seconds = secondsLeft(view, drop?.open_at ?? null);
  if (drop && (!card || drop.seat !== view.seat)) {
    return drop.seat === view.seat
      ? gettext("Only you may claim with your new disk for %(seconds)s s.", { seconds })
      : gettext("Only %(name)s may claim with the new disk for %(seconds)s s.", {
          name: nameOf(view, drop.seat),
          seconds,
        });
  }
  if (card)
    return gettext("%(count)s of %(needed)s so far.", {
      count: pointed.size,
      needed: sizeOf(card),
    });
  if (view.die && view.rolls.length > 1)
    return gettext("One kind has run out, so the die was rolled again.");
  if (view.die && view.turn !== view.side)
    return gettext("From this side you will see the disk’s back.");
  if (view.seat === null || view.status !== "playing") return "";
  return gettext("See a card on the board? Claim it at any time.");
}

/** @param {View} view @param {Claim} claim */
function claimText(view, { seat, right }) {
  if (seat === view.seat)
    return right ? gettext("You won this card!") : gettext("That was not the pattern.");
  const name = nameOf(view, seat);
  return right
    ? gettext("%(name)s won this card.", { name })
    : gettext("%(name)s’s claim was wrong.", { name });
}

/** What changed, for those who cannot see it. @param {View} view @param {View} before */
export function happenings(view, before) {
  const lines = view.drops.slice(before.drops.length).map(({ seat, cell, colour }) =>
    gettext("%(name)s dropped a disk: %(colour)s at %(cell)s.", {
      name: nameOf(view, seat),
      colour: colourName(colour),
      cell,
    }),
  );
  if (view.die && !before.die && view.turn === view.seat) {
    lines.push(gettext("You rolled %(colour)s.", { colour: colourName(view.die) }));
  }
  if (view.last_claim && isNewClaim(view, before)) {
    lines.push(`${claimText(view, view.last_claim)} ${view.last_claim.cells.join(", ")}.`);
  }
  view.cards.forEach((card, index) => {
    if (card.id === before.cards[index].id) return;
    const shape = spokenCard(card.grid, MARKS);
    lines.push(gettext("Card %(number)s is new: %(shape)s.", { number: index + 1, shape }));
  });
  const left = secondsLeft(view, view.closes_at);
  if (left && view.closes_at !== before.closes_at) {
    lines.push(
      ngettext("%(count)s second for last claims.", "%(count)s seconds for last claims.", left),
    );
  }
  return lines;
}

/** Times alone will not do: they all move when a paused match goes on.
 * @param {View} view @param {View} before */
export function isNewClaim(view, before) {
  const digest = (/** @type {View} */ { last_claim: claim }) =>
    `${claim?.seat} ${claim?.card} ${claim?.cells}`;
  const isRepeated = view.status === before.status && view.last_claim?.at !== before.last_claim?.at;
  return isRepeated || digest(view) !== digest(before);
}
