// The strip of players: who they are, whose turn it is, and their scores.

import { el, setText } from "../../dom.js";
import { gettext } from "../../text.js";
import { isOver, refill, whoPlays } from "./match.js";

/** @typedef {import("./match.js").Match} Match */

/** @param {Match} view @param {number} seat @param {boolean} toMove */
function standing(view, seat, toMove) {
  if (view.winners.includes(seat)) return gettext("winner");
  if (view.resigned.includes(seat)) return gettext("resigned");
  return toMove ? gettext("to play") : "";
}

/** @param {(seat: number) => Node | null} badgeOf what stands before a seat's name */
export function seatStrip(badgeOf) {
  const element = el("ol", { class: "seats", "aria-label": gettext("Players") });
  /** @type {ReturnType<typeof addSeat>[]} */
  const seats = [];

  /** @param {number} seat */
  function addSeat(seat) {
    const name = el("span", { class: "seat-name" });
    const state = el("span", { class: "unseen" });
    const score = el("b", { class: "seat-score" });
    const detail = el("span", { class: "seat-detail" });
    const item = element.appendChild(
      el("li", { class: "seat" }, badgeOf(seat), name, state, score, detail),
    );
    return { item, name, state, score, detail };
  }

  /** Returns, by seat, the place for what the game has to add.
   * @param {Match} view @param {boolean} [inTurns] false while nobody is waited for */
  function draw(view, inTurns = true) {
    element.classList.toggle("many", view.players.length > 2);
    return view.players.map((player, seat) => {
      seats[seat] ??= addSeat(seat);
      const { item, name, state, score, detail } = seats[seat];
      const toMove = inTurns && !isOver(view) && view.turn === seat;
      item.classList.toggle("to-move", toMove);
      const won = view.winners.includes(seat);
      item.classList.toggle("winner", won);
      item.classList.toggle("resigned", !won && view.resigned.includes(seat));
      const shown = seat === view.seat ? gettext("You") : whoPlays(player);
      refill(name, shown, () => [el("bdi", { title: player.name }, shown)]);
      setText(state, standing(view, seat, toMove));
      refill(score, `${view.scores[seat]}`, () => [el("span", {}, view.scores[seat])]);
      return detail;
    });
  }

  return { element, draw };
}
