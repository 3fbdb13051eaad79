// What stands round the board: the supply, the two cards, and the cards won.

import { el, setAttribute, setText, setUsable } from "../../dom.js";
import { gettext, ngettext } from "../../text.js";
import { cardFace, cardStand } from "../pieces/cards.js";
import { isOver, isPlaying, refill } from "../pieces/match.js";
import { colourName, disk, MARKS, secondsLeft } from "./view.js";

/** @typedef {import("./view.js").View} View */

export function makeSupply() {
  const element = el("div", { class: "supply" });

  /** @param {[string, number]} kind */
  const pile = ([colours, count]) => {
    const label = ngettext("%(count)s %(kind)s disk left", "%(count)s %(kind)s disks left", count, {
      kind: colourName(colours),
    });
    return el(
      "span",
      { role: "img", "aria-label": label },
      ...[...colours].map(disk),
      el("b", {}, count),
    );
  };

  /** @param {View} view */
  const draw = (view) =>
    refill(element, JSON.stringify(view.supply), () => [
      el("small", { "aria-hidden": "true" }, gettext("Disks left")),
      ...Object.entries(view.supply).map(pile),
    ]);

  return { element, draw };
}

/** A card on a stand whose foot is the button that claims it. @param {number} index @param {() => void} onPick */
export function makeClaimStand(index, onPick) {
  const title = gettext("card %(number)s", { number: index + 1 });
  const button = el("button", { class: "foot", type: "button" });
  const plain = el("span", { class: "foot" });
  const stand = cardStand(MARKS, el("div", {}, button, plain));
  button.addEventListener("click", onPick);

  /** @param {View} view @param {string | null} picked a card's id */
  function draw(view, picked) {
    const card = view.cards[index];
    const barred = secondsLeft(view, view.barred_until);
    const wait = gettext("Wait %(seconds)s", { seconds: barred });
    stand.draw(title, card.grid, card.id);
    stand.element.classList.toggle("picked", picked === card.id);
    button.hidden = view.seat === null || isOver(view);
    plain.hidden = !button.hidden;
    setText(button, barred ? wait : gettext("Claim"));
    setAttribute(button, "aria-label", barred ? wait : gettext("Claim %(card)s", { card: title }));
    setAttribute(button, "aria-pressed", `${picked === card.id}`);
    setUsable(button, isPlaying(view) && !barred);
  }

  return { element: stand.element, draw };
}

/** One place for each card that it takes to win. @param {HTMLElement} detail @param {View} view @param {number} seat */
export function drawWon(detail, view, seat) {
  const won = view.won[seat];
  const label = ngettext(
    "%(won)s of %(count)s card",
    "%(won)s of %(count)s cards",
    view.cards_to_win,
    { won: won.length },
  );
  const place = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    won[index] ? cardFace(won[index].grid, MARKS) : el("span", { class: "face vacant" });
  refill(detail, `${won.length}`, () => [
    el(
      "span",
      { class: "cards-won", role: "img", "aria-label": label },
      ...Array.from({ length: view.cards_to_win }, place),
    ),
  ]);
}
