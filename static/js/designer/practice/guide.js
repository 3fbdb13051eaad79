// The guided sheet. Its step follows from the sheet alone, so a reload or an undo loses nothing.

import { all, byId, setText } from "../../dom.js";
import { gettext, ngettext } from "../../text.js";
import { cellCalled, pointAt, watchSheet } from "./pointer.js";

const STEPS = 5;
// Enough to show stripes, whichever way they run.
const FIRST_CELLS = ["a1", "b1", "c1", "d1"];
const MORE_CELLS = ["a2", "a3", "a4", "b2"];

/** @param {import("./pointer.js").Counts} counts @returns {[number, string, string[]]} */
function lesson({ ticked, asked, filled, empty, tool }) {
  const ticking = tool === "tick";
  /** @param {string[]} cells */
  const toTick = (cells) => (ticking ? cells.map(cellCalled) : ['[data-tool="tick"]']);
  const ringed = asked ? MORE_CELLS : FIRST_CELLS;
  if (!empty && !ticked)
    return [5, gettext("Every cell is filled. Tap “Hand in” to see your score."), ["#hand-in"]];
  if (ticked >= ringed.length || (ticked && filled)) {
    return [
      asked ? 3 : 2,
      gettext(
        "Now tap “Ask” to see them. A cell that you ask for scores 0, so do not ask for too many.",
      ),
      ["#ask"],
    ];
  }
  if (!asked)
    return [
      1,
      gettext(
        "Stripes are hidden here. Tick the four ringed cells: a tick means “show me this one”.",
      ),
      toTick(ringed),
    ];
  if (filled) {
    const more = ngettext(
      "A right guess scores +1 and a wrong one −1. %(count)s cell to go.",
      "A right guess scores +1 and a wrong one −1. %(count)s cells to go.",
      empty,
    );
    return [4, more, []];
  }
  if (asked < FIRST_CELLS.length + MORE_CELLS.length - 1 && ticking) {
    return [
      3,
      gettext("Which way do the stripes run? Tick these cells too, and ask again."),
      toTick(ringed),
    ];
  }
  if (ticking || tool === "erase") {
    return [
      4,
      gettext("Can you see the stripes? Pick a symbol to start filling in your guesses."),
      [".palette [data-mark]"],
    ];
  }
  return [
    4,
    gettext("Tap each empty cell where you think that symbol goes. Then pick the next symbol."),
    [],
  ];
}

/** @param {import("./pointer.js").Counts} counts */
function teach(counts) {
  if (!all("#guide").length) return; // The sheet has been marked.
  const [step, text, pointed] = lesson(counts);
  setText(byId("guide-step"), `${step}/${STEPS}`);
  setText(byId("guide-text"), text);
  pointAt(...pointed);
}

document.body.classList.add("guided");
watchSheet(teach);
