// The guided sheet. Its step follows from the sheet alone, so a reload or an undo loses nothing.

import { all, byId, setText } from "../../dom.js";
import { gettext, ngettext } from "../../text.js";
import { watch as watchSheet } from "../round/sheet.js";
import { cellCalled, pointAt } from "./pointer.js";

const STEPS = 6;
// Enough to show stripes, whichever way they run.
const FIRST_CELLS = ["a1", "b1", "c1", "d1"];
const PREDICTED_CELL = "a2";
const MORE_CELLS = ["a3", "a4", "b2"];
// Whoever has filled in more has gone on without a prediction, and is let be.
const MOST_PREDICTIONS = 3;

/** @param {import("../round/sheet.js").Counts} counts @returns {[number, string, string[]]} */
function predict({ predicting, filled, tool }) {
  if (predicting)
    return [3, gettext("Your guess is now a prediction. Tap “Ask” to test it."), ["#ask"]];
  if (filled) {
    const pointed = tool === "tick" ? "#sheet .guessed" : '[data-tool="tick"]';
    return [3, gettext("Now test your guess: tap “Tick”, then tick that cell."), [pointed]];
  }
  const pointed = [
    cellCalled(PREDICTED_CELL),
    ...(tool === "tick" ? [".palette [data-mark]"] : []),
  ];
  return [
    3,
    gettext("Predict! What is in the ringed cell? Pick that symbol, and put it there."),
    pointed,
  ];
}

/** @param {import("../round/sheet.js").Counts} counts @returns {[number, string, string[]]} */
function lesson(counts) {
  const { ticked, asked, tested, filled, empty, verdict, tool } = counts;
  const ticking = tool === "tick";
  /** @param {string[]} cells */
  const toTick = (cells) => (ticking ? cells.map(cellCalled) : ['[data-tool="tick"]']);
  const ringed = asked ? MORE_CELLS : FIRST_CELLS;
  if (!empty && !ticked)
    return [6, gettext("Every cell is filled. Tap “Hand in” to see your score."), ["#hand-in"]];
  const early = asked < FIRST_CELLS.length + MORE_CELLS.length;
  if (asked && early && !tested && filled <= MOST_PREDICTIONS && (filled || !ticked))
    return predict(counts);
  if (ticked >= ringed.length || (ticked && filled)) {
    return [
      asked ? 4 : 2,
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
    return [5, more, []];
  }
  if (early && ticking) {
    const text = {
      held: gettext("As you thought! Tick these cells too, to be sure, and ask again."),
      surprise: gettext("A surprise teaches you the most! Tick these cells too, and ask again."),
      "": gettext("Which way do the stripes run? Tick these cells too, and ask again."),
    }[verdict];
    return [4, text, toTick(ringed)];
  }
  if (ticking || tool === "erase") {
    return [
      5,
      gettext("Can you see the stripes? Pick a symbol to start filling in your guesses."),
      [".palette [data-mark]"],
    ];
  }
  return [
    5,
    gettext("Tap each empty cell where you think that symbol goes. Then pick the next symbol."),
    [],
  ];
}

/** @param {import("../round/sheet.js").Counts} counts */
function teach(counts) {
  if (!all("#guide").length) return; // The sheet has been marked.
  const [step, text, pointed] = lesson(counts);
  setText(byId("guide-step"), `${step}/${STEPS}`);
  setText(byId("guide-text"), text);
  pointAt(...pointed);
}

document.body.classList.add("guided");
watchSheet(teach);
