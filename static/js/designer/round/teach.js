// The teacher's page for a round: everyone's progress, and then everyone's score.

import { fetchSoon } from "../../api.js";
import { byId, el, setText } from "../../dom.js";
import { morph } from "../../morph.js";
import { gettext, signed } from "../../text.js";
import { figures, scoreTable, solutionPicture, voidNote, words } from "./results.js";
import { drawTiles } from "./tiles.js";
import { first, round } from "./view.js";

/** @param {import("./view.js").Round} view */
function scores({ results, score }) {
  if (results?.length) return scoreTable(results);
  if (score === null) return el("p", { class: "empty" }, gettext("Nobody played this round."));
  return el("p", { class: "big" }, gettext("We scored %(score)s", { score: signed(score) }));
}

round.watch((view) => {
  const scored = view.status === "scored";
  if (view.reveal) return; // It may be on the wall, and is on its way to the reveal's own page.
  const rows = view.progress ?? [];
  byId("running").hidden = scored;
  byId("results").hidden = !scored;
  if (scored) {
    morph(byId("results"), [
      el("section", { class: "card stack-s" }, ...voidNote(view), scores(view)),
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
  setText(
    byId("tally"),
    gettext("%(done)s of %(all)s have handed in.", { done, all: rows.length }),
  );
  drawTiles();
});

byId("peek").addEventListener("toggle", async () => {
  byId("peeked").replaceChildren();
  if (!byId("peek").hasAttribute("open")) return;
  const response = await fetchSoon(`/rounds/${first.id}/pattern/`).catch(() => null);
  if (response?.ok && !response.redirected) byId("peeked").innerHTML = await response.text();
});
