// A round on the wall: how far the class has got, and then the pattern and the top scores.

import { byId, el, setText } from "../../dom.js";
import { morph } from "../../morph.js";
import { gettext } from "../../text.js";
import { figures, scoreTable, solutionPicture, voidNote, words } from "./results.js";
import { round } from "./view.js";

const MOST_ROWS = 6;

/** @type {Record<string, string>} */
const STATUS = {
  scheduled: gettext("This round has not opened yet."),
  open: gettext("Tick, ask, and fill in the rest."),
  paused: gettext("Paused"),
  overtime: gettext("Time is up. Waiting for the last sheets…"),
  closed: gettext("Marking the sheets…"),
};

round.watch((view) => {
  const scored = view.status === "scored";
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
  const done = rows.filter((row) => row.handed_in).length;
  const waiting = view.status === "open" && view.overtime > 0;
  setText(byId("status"), STATUS[waiting ? "overtime" : view.hidden ? "paused" : view.status]);
  morph(byId("tally"), [
    el("p", {}, gettext("%(done)s of %(all)s have handed in.", { done, all: rows.length })),
    el("progress", { max: rows.length || 1, value: done, "aria-hidden": "true" }),
  ]);
});
