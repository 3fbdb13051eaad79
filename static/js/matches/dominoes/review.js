// After a match: the best score that each player's tokens allowed, to lay out on the board.

import { el, setAttribute } from "../../dom.js";
import { gettext } from "../../text.js";
import { refill, whoPlays } from "../pieces/match.js";
import { groupLetter, token } from "./view.js";

/** @typedef {import("./view.js").View} View */

const SHAPES = {
  own: gettext("own card"),
  line: gettext("line"),
  neighbour: gettext("neighbour’s card"),
};

/** @param {(seat: number) => void} onChoose */
export function makeReview(onChoose) {
  const choices = el("div", {
    class: "review-seats",
    role: "group",
    "aria-label": gettext("Best possible scores"),
  });
  const groups = el("ul", { class: "review-groups" });
  const element = el("div", { class: "review" }, choices, groups);

  /** @param {View} view @param {number} seat @param {number} best */
  function choice(view, seat, best) {
    const name = el("bdi", {}, seat === view.seat ? gettext("You") : whoPlays(view.players[seat]));
    const score = gettext("%(score)s of %(best)s", { score: view.scores[seat], best });
    const button = el(
      "button",
      { class: "button", type: "button" },
      token(seat),
      name,
      " ",
      el("b", {}, score),
    );
    button.addEventListener("click", () => onChoose(seat));
    return button;
  }

  /** @param {View} view @param {number | null} reviewed */
  function draw(view, reviewed) {
    const { best } = view;
    element.hidden = !best;
    if (!best || reviewed === null) return;
    refill(choices, `${view.scores}`, () =>
      best.map(({ score }, seat) => choice(view, seat, score)),
    );
    for (const [seat, button] of [...choices.children].entries()) {
      setAttribute(button, "aria-pressed", `${seat === reviewed}`);
    }
    refill(groups, `${reviewed}`, () =>
      best[reviewed].groups.map(({ shape, points }, index) => {
        const letter = groupLetter(index);
        return el(
          "li",
          {},
          el("b", { "data-group": letter }, letter),
          ` ${SHAPES[shape]} +${points}`,
        );
      }),
    );
  }

  return { element, draw };
}
