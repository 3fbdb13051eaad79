// A student's page for a round: their sheet, or the Designer's seat, and then the marks.

import { byId, el, setText } from "../../dom.js";
import { markAt } from "../../grid.js";
import { morph } from "../../morph.js";
import { announce } from "../../notices.js";
import { gettext, ngettext, signed } from "../../text.js";
import { CELLS, EMPTY, gridOf, patternPicture, sheetPicture } from "../draw.js";
import { figures, scoreTable, solutionPicture, voidNote, words } from "./results.js";
import { guessAt, lateCells } from "./unsaved.js";
import { isTimeUp, round } from "./view.js";

/** @typedef {import("./view.js").Round} Round */

/** @param {string | Node} caption @param {Node} picture */
const captioned = (caption, picture) => el("figure", {}, el("figcaption", {}, caption), picture);

/** @param {Round} view */
function watching({ pattern, progress, symbol_set }) {
  if (!pattern || !progress)
    return [el("p", { class: "empty" }, gettext("You play from the next round."))];
  const done = progress.filter((row) => row.handed_in).length;
  const sheets = progress.flatMap(({ name, revealed, draft, handed_in }) => {
    if (!revealed || !draft) return [];
    const caption = el(
      "span",
      {},
      el("bdi", {}, name),
      " ",
      handed_in && el("span", { class: "badge good" }, gettext("handed in")),
    );
    return [captioned(caption, sheetPicture({ revealed, draft }, pattern, symbol_set))];
  });
  return [
    el(
      "p",
      { class: "notice" },
      gettext("You are the Designer. Keep a straight face, and your screen to yourself."),
    ),
    el("p", {}, gettext("%(done)s of %(all)s have handed in.", { done, all: progress.length })),
    el(
      "div",
      { class: "sheets" },
      captioned(gettext("Your pattern"), patternPicture(pattern, symbol_set)),
      ...sheets,
    ),
  ];
}

/** @param {Round} view */
function headline({ score, pattern, designer_score }) {
  if (pattern)
    return gettext("As Designer you scored %(score)s", { score: signed(designer_score ?? 0) });
  if (score !== null) return gettext("You scored %(score)s", { score: signed(score) });
  return lateCells().length
    ? gettext("Your work came too late")
    : gettext("You did not play this round");
}

/** @param {import("./view.js").Sheet} sheet @param {readonly string[]} solution */
function legend({ revealed, draft }, solution) {
  const guessed = CELLS.filter((cell) => markAt(draft, cell) !== EMPTY);
  const right = guessed.filter((cell) => markAt(draft, cell) === markAt(solution, cell)).length;
  const asked = CELLS.filter((cell) => markAt(revealed, cell) !== EMPTY).length;
  const entry = (/** @type {string} */ state, /** @type {string} */ text) =>
    el("li", {}, el("span", { class: `cell ${state}`, "data-mark": "F" }), text);
  return el(
    "ul",
    { class: "legend" },
    entry("right", gettext("Right: %(count)s", { count: right })),
    entry("wrong", gettext("Wrong: %(count)s", { count: guessed.length - right })),
    entry("revealed", gettext("Revealed: %(count)s", { count: asked })),
  );
}

/** @param {number} count */
function lateNotice(count) {
  const text = ngettext(
    "%(count)s cell came too late, so it does not count.",
    "%(count)s cells came too late, so they do not count.",
    count,
  );
  return el("p", { id: "late", class: "notice warning" }, text);
}

/** The whole sheet as it stood on this screen. @param {Round} view */
function lateWork({ sheet, hidden, symbol_set }) {
  if (!sheet || hidden) return null;
  const picture = sheetPicture({ ...sheet, draft: gridOf(guessAt) }, null, symbol_set);
  return captioned(gettext("Your late work"), picture);
}

/** Words such as “top” or “circles” are true only of the pattern as it was drawn.
 * @param {Round} view */
function original(view) {
  if (!view.original) return [];
  const { grid, rule, quarters } = view.original;
  const changed = [
    gettext("Your copy has its symbols swapped."),
    gettext("Your copy is turned a quarter turn to the right, and may have its symbols swapped."),
    gettext("Your copy is turned upside down, and may have its symbols swapped."),
    gettext("Your copy is turned a quarter turn to the left, and may have its symbols swapped."),
  ][quarters];
  const ofRule =
    rule && gettext("Symbols drawn in the rule match your copy. Its words are about the original.");
  return [
    el("p", { class: "soft small" }, changed, " ", ofRule),
    el(
      "details",
      { id: "original" },
      el("summary", {}, gettext("See the original")),
      el(
        "div",
        { class: "sheets" },
        captioned(gettext("As it was drawn"), patternPicture(grid, view.symbol_set)),
      ),
      ...words({ ...view, title: null, rule }),
    ),
  ];
}

/** @param {Round} view */
function marked(view) {
  const { sheet, solution, results, mode } = view;
  const played = sheet && solution && view.score !== null;
  const late = lateCells().length;
  const pictures = el(
    "div",
    { class: "card stack-s" },
    late > 0 && lateNotice(late),
    el(
      "div",
      { class: "sheets" },
      played && captioned(gettext("Your sheet"), sheetPicture(sheet, solution, view.symbol_set)),
      late > 0 && lateWork(view),
      captioned(gettext("The pattern"), solutionPicture(view)),
    ),
    played && legend(sheet, solution),
    ...words(view),
    ...original(view),
  );
  const table = mode !== "practice" && results?.length ? scoreTable(results) : null;
  return [pictures, el("div", { class: "card stack-s" }, figures(view), table)];
}

round.watch((view, before) => {
  const scored = view.status === "scored";
  const wasPlaying = byId("playing").contains(document.activeElement);
  byId("playing").hidden = scored || !view.sheet;
  byId("watching").hidden = scored || Boolean(view.sheet);
  byId("results").hidden = byId("headline").hidden = !scored;
  // Homework is marked days later: nobody should sit and wait for it.
  byId("onward").hidden =
    !scored && !(view.mode === "homework" && (view.sheet?.handed_in || isTimeUp(view)));
  byId("looking-back").hidden = view.score === null || view.hidden;
  document.body.classList.toggle("on-sheet", !scored && Boolean(view.sheet));
  if (!scored) {
    // Someone who is seated at a table may get their sheet while the page is open.
    if (view.sheet) import("./sheet.js");
    else morph(byId("watching"), watching(view));
    return;
  }
  setText(byId("headline"), headline(view));
  morph(byId("notes"), voidNote(view));
  morph(byId("results"), marked(view));
  if (before && before.status !== "scored") {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    if (wasPlaying) byId("headline").focus();
    else announce(headline(view));
  }
});
