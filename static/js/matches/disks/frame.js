// The upright board, as the viewer's side of it looks.

import { el, setAttribute } from "../../dom.js";
import { buttonGrid, markAt } from "../../grid.js";
import { gettext } from "../../text.js";
import { EMPTY, refill } from "../pieces/match.js";
import { colourName, disk, headStarts, secondsLeft } from "./view.js";

const SIZE = 6;

/**
 * @typedef {import("./view.js").View} View
 * @typedef {object} Overlay what lies over the disks
 * @property {string[]} columns where the viewer may drop
 * @property {string} colour of the disk in their hand
 * @property {string | undefined} dropping the column of a drop on its way to the server
 * @property {Set<string>} pointed
 * @property {import("./view.js").Claim | null} claim
 */

/** The lowest empty hole of a column. @param {View} view @param {string} column */
const lowestHole = (view, column) =>
  column + view.board.filter((line) => markAt([line], `${column}1`) === EMPTY).length;

/** @param {(cell: string) => void} onPress */
export function makeFrame(onPress) {
  const grid = el("div", { class: "frame", "aria-label": gettext("The board") });
  const buttons = buttonGrid(grid, { rows: SIZE, cols: SIZE, cellClass: "hole", onPress });
  const holes = [...buttons].map(([cell, button]) => {
    button.style.setProperty("--row", cell[1]);
    return { cell, button, slot: button.appendChild(el("span", { class: "slot" })) };
  });

  /** @param {View} view @param {Overlay} overlay @param {View | null} before */
  function draw(view, { columns, colour, dropping, pointed, claim }, before) {
    const landings = columns.map((column) => lowestHole(view, column));
    const fresh = headStarts(view);
    for (const { cell, button, slot } of holes) {
      const mark = markAt(view.board, cell);
      const lands = landings.includes(cell);
      refill(slot, lands ? `to ${colour}` : mark, () => {
        slot.classList.toggle("falls", mark !== EMPTY && before !== null);
        if (lands) return [el("span", { class: "landing", "data-colour": colour })];
        return mark === EMPTY ? [] : [disk(mark)];
      });
      const claimed = claim?.cells.includes(cell) ? claim : null;
      const newest = view.last_drop?.cell === cell;
      const headStart = fresh.find((drop) => drop.cell === cell);
      const open = mark === EMPTY && columns.includes(cell[0]);
      const states = {
        open,
        newest,
        theirs: headStart !== undefined && headStart.seat !== view.seat,
        pending: lands && dropping === cell[0],
        pointed: pointed.has(cell),
        claimed: claimed?.right === true,
        mistaken: claimed?.right === false,
      };
      for (const [name, holds] of Object.entries(states)) button.classList.toggle(name, holds);
      setAttribute(button, "data-wait", headStart ? `${secondsLeft(view, headStart.open_at)}` : "");
      setAttribute(button, "aria-selected", `${states.pointed}`);
      const spoken = [
        cell,
        mark === EMPTY ? gettext("empty") : colourName(mark),
        newest && gettext("newest"),
        open && gettext("drop %(colour)s in this column", { colour: colourName(colour) }),
      ];
      setAttribute(button, "aria-label", spoken.filter(Boolean).join(", "));
    }
  }

  grid.setAttribute("aria-multiselectable", "true");
  return { element: el("div", { class: "play-board upright" }, grid), grid, draw };
}
