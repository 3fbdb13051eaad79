// The shapes that score: each player's card, and the line.

import { el, setText } from "../../dom.js";
import { gettext, ngettext } from "../../text.js";
import { cardStand } from "../pieces/cards.js";
import { isOver, nameOf, refill } from "../pieces/match.js";
import { token } from "./view.js";

/** @typedef {import("./view.js").View} View */

const LINE = ["####"];
const DIAGONAL = ["...#", "..#.", ".#..", "#..."];

/** Cards are drawn in the tokens of whoever looks at them. @param {number | null} seat */
const marksFor = (seat) => ({ draw: () => token(seat ?? "any"), name: () => gettext("token") });

/** @param {number} points */
const worth = (points) =>
  el(
    "b",
    {
      class: "worth",
      role: "img",
      "aria-label": ngettext("%(count)s point", "%(count)s points", points),
    },
    points,
  );

/** A covered card stays covered when the page is loaded again. @param {string} matchId */
function coverMemory(matchId) {
  const key = `covered-${matchId}`;
  let covered = false;
  try {
    covered = sessionStorage.getItem(key) === "true";
  } catch {
    // Storage is switched off, so the page alone remembers.
  }
  return {
    isOn: () => covered,
    toggle() {
      covered = !covered;
      try {
        sessionStorage.setItem(key, `${covered}`);
      } catch {
        // As above.
      }
    },
  };
}

/** @param {View} first @param {() => void} redraw */
export function makeCards(first, redraw) {
  const { seat: mine, points } = first;
  const marks = marksFor(mine);
  const cover = coverMemory(first.id);
  const coverButton = el("button", { class: "foot", type: "button" });
  const yours = el("span", { class: "foot" }, gettext("Yours"));
  const toggleCover = () => {
    cover.toggle();
    redraw();
  };
  coverButton.addEventListener("click", toggleCover);

  const count = first.players.length;
  const cards = first.players.map((_, step) => {
    const seat = ((mine ?? 0) + step) % count;
    const foot = el("span", { class: "foot owner" });
    const stand = cardStand(
      mine === null ? marksFor(seat) : marks,
      seat === mine ? el("div", {}, coverButton, yours) : foot,
    );
    const scores =
      seat === mine ? points.own : first.neighbours.includes(seat) ? points.neighbour : 0;
    if (mine !== null) stand.element.append(worth(scores));
    stand.element.classList.toggle("own", seat === mine);
    return { seat, stand, foot, useless: mine !== null && !scores };
  });

  const line = cardStand(
    marks,
    el("span", { class: "foot" }, first.diagonal_lines ? gettext("Any line") : gettext("Line")),
  );
  line.draw(gettext("the line"), first.diagonal_lines ? DIAGONAL : LINE);
  line.element.append(worth(points.line));

  /** @param {View} view */
  function draw(view) {
    const secret = view.phase === "filling" && !isOver(view);
    coverButton.hidden = !secret;
    yours.hidden = secret;
    setText(coverButton, cover.isOn() ? gettext("Show") : gettext("Cover"));
    for (const { seat, stand, foot, useless } of cards) {
      const { name } = view.players[seat];
      refill(foot, name, () => [token(seat), el("bdi", {}, name)]);
      stand.element.hidden = useless && secret;
      if (seat === mine)
        stand.draw(gettext("your card"), secret && cover.isOn() ? null : view.cards[seat]);
      else stand.draw(gettext("%(name)s’s card", { name: nameOf(view, seat) }), view.cards[seat]);
    }
  }

  const elements = cards.map((card) => card.stand.element);
  elements.splice(mine === null ? count : 1, 0, line.element);
  return { elements, draw, toggleCover };
}
