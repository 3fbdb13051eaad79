// The board of a game that has none of its own: rows of marks, and a button for each move.

import { el, setText } from "../../dom.js";
import { morph } from "../../morph.js";
import { isPlaying } from "./match.js";
import { seatStrip } from "./seats.js";

/** @param {HTMLElement} root @param {import("./match.js").Table} table */
export function mount(root, table) {
  const seats = seatStrip(() => null);
  const [picture, moves] = [el("pre", { class: "card big" }), el("div", { class: "row" })];
  root.append(el("div", { class: "stack" }, seats.element, picture, moves));
  moves.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) table.send(JSON.parse(target.value));
  });
  return (/** @type {import("./match.js").Match} */ view) => {
    seats.draw(view);
    setText(picture, view.plain?.picture.join("\n") ?? "");
    const buttons = (isPlaying(view) ? view.moves : []).map((move, index) =>
      el("button", { class: "button", value: JSON.stringify(move) }, view.plain?.labels[index]),
    );
    morph(moves, buttons);
  };
}
