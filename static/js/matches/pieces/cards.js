// Pattern cards, and the stands on which they turn.

import { el, icon, setAttribute } from "../../dom.js";
import { announce } from "../../notices.js";
import { gettext } from "../../text.js";
import { EMPTY, refill } from "./match.js";

/**
 * @typedef {readonly string[]} Grid
 * @typedef {{draw: (mark: string) => Node, name: (mark: string) => string}} Marks
 */

/** @param {Grid} grid @param {Marks} marks */
export function cardFace(grid, marks) {
  const cells = [...grid.join("")].map((mark) => (mark === EMPTY ? el("span") : marks.draw(mark)));
  return el(
    "span",
    { class: "face" },
    el("span", { class: "shape", "data-cols": grid[0].length }, ...cells),
  );
}

/** @param {Grid} grid @param {Marks} marks */
export const spokenCard = (grid, marks) =>
  grid
    .map((line, index) => {
      const cells = [...line].map((mark) => (mark === EMPTY ? gettext("gap") : marks.name(mark)));
      return gettext("row %(number)s: %(cells)s", { number: index + 1, cells: cells.join(", ") });
    })
    .join("; ");

/** @param {Grid} grid */
const clockwise = (grid) =>
  [...grid[0]].map((_, col) =>
    grid
      .map((line) => line[col])
      .reverse()
      .join(""),
  );

/** A card that turns a quarter at each tap. @param {Marks} marks @param {HTMLElement} foot */
export function cardStand(marks, foot) {
  const holder = el("span", { class: "card-holder" });
  const card = el("button", { class: "pattern-card", type: "button" }, holder, icon("turn"));
  const element = el("div", { class: "stand" }, card, foot);
  let title = "";
  let quarters = 0;
  /** @type {Grid | null} */
  let upright = null;

  function describe() {
    const label = upright
      ? gettext("Turn %(card)s. It shows %(shape)s", {
          card: title,
          shape: spokenCard(upright, marks),
        })
      : gettext("%(card)s, face down", { card: title });
    setAttribute(card, "aria-label", label);
    setAttribute(card, "aria-disabled", `${!upright}`);
  }

  card.addEventListener("click", () => {
    if (!upright) return;
    upright = clockwise(upright);
    holder.querySelector("span")?.style.setProperty("--quarters", `${++quarters}`);
    describe();
    announce(spokenCard(upright, marks));
  });

  /** @param {string} name @param {Grid | null} grid null lies face down @param {string} [id] */
  function draw(name, grid, id = "") {
    title = name;
    refill(holder, `${id} ${grid}`, () => {
      upright = grid;
      quarters = 0;
      return [grid ? cardFace(grid, marks) : el("span", { class: "face back" })];
    });
    describe();
  }

  return { element, draw };
}
