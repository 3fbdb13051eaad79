// A round on the wall: what the class has gathered so far. A class round then goes on to its
// reveal, and any other shows the pattern and the top scores.

import { byId, el, setText } from "../../dom.js";
import { markAt } from "../../grid.js";
import { morph } from "../../morph.js";
import { gettext } from "../../text.js";
import { CELLS, drawCell, EMPTY } from "../draw.js";
import { sound } from "../sounds.js";
import { figures, scoreTable, solutionPicture, voidNote, words } from "./results.js";
import { round } from "./view.js";

const MOST_ROWS = 6;
const HEATS = 4;

/** @type {Record<string, string>} */
const STATUS = {
  scheduled: gettext("This round has not opened yet."),
  open: gettext("Tick, ask, and fill in the rest."),
  paused: gettext("Paused"),
  overtime: gettext("Time is up. Waiting for the last sheets…"),
  closed: gettext("Marking the sheets…"),
};

/** @type {import("./view.js").Evidence} */
const NOTHING = { given: Array(6).fill("......"), asked: {}, predictions: 0, surprises: 0 };

/** Where the class has looked. @param {import("./view.js").Round} view */
function drawEvidence({ evidence = NOTHING, symbol_set }) {
  const { given, asked, predictions, surprises } = evidence;
  const most = Math.max(HEATS, ...Object.values(asked));
  const cells = CELLS.map((cell) => {
    const count = asked[cell];
    const heat = count && Math.ceil((HEATS * count) / most);
    const square = el(
      "span",
      { class: "cell counted", "data-heat": heat },
      count && el("b", {}, count),
    );
    const mark = markAt(given, cell);
    if (mark !== EMPTY) drawCell(square, cell, { mark, state: "given" }, symbol_set);
    return square;
  });
  morph(byId("evidence"), cells);
  const total = Object.values(asked).reduce((sum, count) => sum + count, 0);
  byId("evidence").setAttribute("aria-label", gettext("How many sheets have asked for each cell"));
  const counts = /** @type {const} */ ([
    [gettext("Cells asked"), total],
    [gettext("Predictions"), predictions],
    [gettext("Surprises"), surprises],
  ]);
  morph(
    byId("gathered"),
    (evidence === NOTHING ? [] : counts).map(([label, count]) =>
      el("div", {}, el("dt", {}, label), el("dd", {}, count)),
    ),
  );
}

/** @param {import("./view.js").Round} view */
const handedIn = ({ progress }) => (progress ?? []).filter((row) => row.handed_in).length;

round.watch((view, before) => {
  const scored = view.status === "scored";
  if (scored && view.mode === "class") return location.replace(`/rounds/${view.id}/debrief/`);
  byId("running").hidden = scored;
  byId("results").hidden = !scored;
  if (scored) {
    const note = voidNote(view);
    const top = note.length ? [] : (view.results ?? []).slice(0, MOST_ROWS);
    morph(byId("solution"), [solutionPicture(view)]);
    morph(byId("scores"), [
      ...words(view),
      ...note,
      ...(top.length ? [scoreTable(top)] : []),
      figures(view),
    ]);
    return;
  }
  const rows = view.progress ?? [];
  const done = handedIn(view);
  if (before && done > handedIn(before)) sound("tick");
  drawEvidence(view);
  const waiting = view.status === "open" && view.overtime > 0;
  setText(byId("status"), STATUS[waiting ? "overtime" : view.hidden ? "paused" : view.status]);
  morph(byId("tally"), [
    el("p", {}, gettext("%(done)s of %(all)s have handed in.", { done, all: rows.length })),
    el("progress", { max: rows.length || 1, value: done, "aria-hidden": "true" }),
  ]);
});
