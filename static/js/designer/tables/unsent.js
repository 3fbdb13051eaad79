// A table may move on while someone is still designing. They are told, once, where they land.

import { byId, el, embedded } from "../../dom.js";
import { announce } from "../../notices.js";
import { gettext } from "../../text.js";
import { readDrafts, writeDraft } from "../studio/drafts.js";
import { BLANK } from "../studio/shapes.js";

/** @type {import("./follow.js").GameView} */
const game = embedded(document.getElementById("game-view") ? "game-view" : "view");
const page = `/games/${game.id}/design/`;
const seat = game.seats.find(({ student }) => student === document.body.dataset.viewer);

/** As the server keeps it. @param {string} words */
const tidy = (words) => words.trim().split(/\s+/).join(" ").normalize();

/** @param {import("../studio/work.js").State} state */
function differs({ grid, title, rule }) {
  const sent = game.design ?? { grid: [BLANK], title: "", rule: "" };
  return grid !== sent.grid.join("") || tidy(title) !== sent.title || tidy(rule) !== sent.rule;
}

/** Empty while the pattern can still be sent. */
function whatHappened() {
  if (!seat || seat.left || seat.turn === "skipped" || game.status === "finished")
    return gettext(
      "Your table went on before you sent your work. To get it back, open Patterns, then Design a pattern.",
    );
  if (game.status === "designing") return "";
  if (seat.turn === "designing" || seat.turn === "returned")
    return gettext("Play began before you sent your pattern. Your work is kept for your turn.");
  return gettext(
    "Play began before you sent your change, so your table has the pattern that you sent earlier. To get the change back, open Patterns, then Design a pattern.",
  );
}

const draft = readDrafts()[page];
const text = draft && !draft.stranded && differs(draft.state) && whatHappened();
if (text) {
  const ok = el("button", { class: "button small" }, gettext("OK"));
  const words = el("p", { class: "grow small" }, text);
  const notice = el("div", { id: "unsent", class: "notice warning spread" }, words, ok);
  ok.addEventListener("click", () => {
    notice.remove();
    byId("main").focus();
  });
  byId("offers").before(notice);
  announce(text);
  writeDraft(page, { ...draft, stranded: true });
}
