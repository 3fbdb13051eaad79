// The 28 dominoes, each drawn as two spaces, and the tokens on them.

import { el, setAttribute } from "../../dom.js";
import { buttonGrid, markAt } from "../../grid.js";
import { gettext } from "../../text.js";
import { EMPTY, nameOf, offered, refill } from "../pieces/match.js";
import { groupLetter, pips, token } from "./view.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {object} Overlay what lies over the dominoes
 * @property {string[]} legal
 * @property {string | undefined} filling the space of a token on its way to the server
 * @property {Set<string>} pointed
 * @property {string[]} hinted
 * @property {number | null} reviewed the seat whose best score is laid out
 */

/** Which half of its domino each space is. @param {string[][]} tiling */
const halves = (tiling) =>
  new Map(
    tiling.flatMap(([first, second]) => {
      const [one, other] = first[1] === second[1] ? ["left", "right"] : ["top", "bottom"];
      return /** @type {[string, string][]} */ ([
        [first, one],
        [second, other],
      ]);
    }),
  );

/** @param {View} view @param {string} owner @param {boolean} gone */
function tokenName(view, owner, gone) {
  if (owner === EMPTY) return gettext("free");
  if (gone) return gettext("lifted");
  if (Number(owner) === view.seat) return gettext("your token");
  return gettext("%(name)s’s token", { name: nameOf(view, Number(owner)) });
}

/** @param {(cell: string) => void} onPress */
export function makeSpaces(onPress) {
  const grid = el("div", {
    class: "felt",
    "aria-label": gettext("The dominoes"),
    "aria-multiselectable": "true",
  });
  const buttons = buttonGrid(grid, { rows: 7, cols: 8, cellClass: "space", onPress });

  /** @param {View} view @param {Overlay} overlay */
  function draw(view, { legal, filling, pointed, hinted, reviewed }) {
    const halfOf = halves(view.tiling);
    const isLifter = offered(view, "done").length > 0;
    const groups = reviewed === null ? [] : (view.best?.[reviewed].groups ?? []);
    const latest =
      view.phase === "filling"
        ? [view.last_fill]
        : (view.lifted[view.lifted.length - 1]?.cells ?? []);
    for (const [cell, button] of buttons) {
      const number = markAt(view.numbers, cell);
      const placed = markAt(view.placed, cell);
      const pending = cell === filling && placed === EMPTY;
      const owner = pending ? `${view.seat}` : placed;
      const gone =
        reviewed === null ? placed !== markAt(view.tokens, cell) : placed !== `${reviewed}`;
      const group = groups.findIndex((each) => each.cells.includes(cell));
      refill(button, number + owner, () =>
        owner === EMPTY ? [pips(number)] : [token(owner), pips(number)],
      );
      const states = {
        gone,
        pending,
        faded: reviewed === null ? isLifter && owner !== `${view.seat}` : group < 0,
        legal: !filling && legal.includes(cell),
        pointed: pointed.has(cell),
        hinted: hinted.includes(cell),
        newest: reviewed === null && latest.includes(cell),
      };
      for (const [name, holds] of Object.entries(states)) button.classList.toggle(name, holds);
      setAttribute(button, "data-half", halfOf.get(cell) ?? "");
      setAttribute(button, "data-seat", gone || owner === EMPTY ? "" : owner);
      setAttribute(button, "data-group", group < 0 ? "" : groupLetter(group));
      setAttribute(button, "aria-selected", `${states.pointed}`);
      const spoken = [
        cell,
        number === "0" ? gettext("blank") : number,
        tokenName(view, owner, gone && reviewed === null),
        states.legal && gettext("you may go here"),
        states.hinted && gettext("hint"),
        group >= 0 && gettext("group %(letter)s", { letter: groupLetter(group) }),
      ];
      setAttribute(button, "aria-label", spoken.filter(Boolean).join(", "));
    }
  }

  /** Moves the focus on to the next of these spaces. @param {string[]} cells in reading order */
  function focusNext(cells) {
    const here = cells.findIndex((cell) => buttons.get(cell) === document.activeElement);
    buttons.get(cells[(here + 1) % cells.length])?.focus({ preventScroll: true });
  }

  return { element: el("div", { class: "play-board" }, grid), grid, draw, focusNext };
}
