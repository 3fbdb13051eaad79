// The teacher's page for a round: everyone's progress, and then everyone's score.

import { fetchSoon } from "../../api.js";
import { byId, el, setText } from "../../dom.js";
import { morph } from "../../morph.js";
import { drawPresence } from "../../presence.js";
import { gettext } from "../../text.js";
import { figures, scoreTable, solutionPicture, voidNote, words } from "./results.js";
import { first, isRunning, round } from "./view.js";

/** @typedef {import("./view.js").Progress} Progress */

/** @param {Progress} row @param {boolean} timed */
function student(row, timed) {
  const { name, asked, filled, extra_seconds: extra } = row;
  const more = el(
    "button",
    {
      class: "button quiet small",
      "data-send": `rounds/${first.id}/add-time`,
      "data-body": JSON.stringify({ seconds: 60, student: row.student }),
      "aria-label": gettext("+1 min for %(name)s", { name: name ?? "" }),
    },
    gettext("+1 min"),
  );
  return el(
    "li",
    { id: `student-${row.student}`, class: row.handed_in && "done" },
    el(
      "p",
      { class: "player" },
      el("span", { class: "dot", "data-student": row.student, "data-keep": true }),
      el("bdi", {}, name),
    ),
    el("progress", { max: 36, value: asked + filled, "aria-hidden": "true" }),
    el(
      "p",
      { class: "spread small" },
      el("span", {}, gettext("Asked %(count)s", { count: asked })),
      extra && first.mode !== "homework"
        ? el(
            "span",
            { class: "badge" },
            gettext("%(count)s min extra", { count: Math.ceil(extra / 60) }),
          )
        : null,
      row.handed_in ? el("span", { class: "badge good" }, gettext("handed in")) : timed && more,
    ),
  );
}

round.watch((view) => {
  const scored = view.status === "scored";
  const rows = view.progress ?? [];
  byId("running").hidden = scored;
  byId("results").hidden = !scored;
  if (scored) {
    const results = view.results ?? [];
    morph(byId("results"), [
      el(
        "section",
        { class: "card stack-s" },
        ...voidNote(view),
        results.length
          ? scoreTable(results)
          : el("p", { class: "empty" }, gettext("Nobody played this round.")),
      ),
      el(
        "section",
        { class: "card stack-s" },
        solutionPicture(view),
        ...words(view),
        figures(view),
      ),
    ]);
    return;
  }
  const done = rows.filter((row) => row.handed_in).length;
  const timed = isRunning(view) && view.deadline !== null && view.mode !== "homework";
  setText(
    byId("tally"),
    gettext("%(done)s of %(all)s have handed in.", { done, all: rows.length }),
  );
  morph(
    byId("progress"),
    rows.map((row) => student(row, timed)),
  );
  drawPresence();
});

byId("peek").addEventListener("toggle", async () => {
  byId("peeked").replaceChildren();
  if (!byId("peek").hasAttribute("open")) return;
  const response = await fetchSoon(`/rounds/${first.id}/pattern/`).catch(() => null);
  if (response?.ok && !response.redirected) byId("peeked").innerHTML = await response.text();
});
