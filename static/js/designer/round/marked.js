// A student's own screen once a round is scored: in step with its reveal, and then their marks.

import { byId, el, setText } from "../../dom.js";
import { markAt } from "../../grid.js";
import { morph } from "../../morph.js";
import { announce } from "../../notices.js";
import { gettext, ngettext, signed } from "../../text.js";
import {
  CELLS,
  captioned,
  EMPTY,
  gridOf,
  patternPicture,
  sheetPicture,
  withSymbols,
} from "../draw.js";
import { awardList, figures, scoreTable, solutionPicture, voidNote, words } from "./results.js";
import { guessAt, lateCells } from "./unsaved.js";

/** @typedef {import("./view.js").Round} Round */

const COUNT_UP = 2200; // As long as the cells take to turn over.

/** @type {Record<string, [string, string]>} */
const RULE_MARKS = {
  sees_it: [gettext("Sees it"), "success"],
  partly: [gettext("Partly"), "warning"],
  not_yet: [gettext("Not yet"), ""],
};

let counting = false;

/** @param {Round} view @param {number | null} [score] so far */
function headline(view, score = view.score) {
  const { reveal, pattern, designer_score, team } = view;
  if (reveal === "theories") return gettext("Look up. Who is right?");
  if (reveal === "rules") return gettext("What was your rule?");
  if (reveal === "pattern") return gettext("Here is the pattern");
  if (pattern && reveal) return gettext("The sheets are being marked");
  if (pattern)
    return gettext("As Designer you scored %(score)s", { score: signed(designer_score ?? 0) });
  if (score !== null && team?.[1])
    return gettext("Your team scored %(score)s", { score: signed(score) });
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

/** The student's own rule, once the teacher has marked it. @param {Round} view */
function ruleMark({ sheet, symbol_set }) {
  if (!sheet?.rule_mark) return [];
  const [label, tone] = RULE_MARKS[sheet.rule_mark];
  return [
    el(
      "div",
      { id: "rule-mark", class: `notice ${tone}` },
      el("p", {}, gettext("Your teacher marked your rule:"), " ", el("strong", {}, label)),
      el("p", { class: "small", dir: "auto" }, ...withSymbols(sheet.rule, symbol_set)),
    ),
  ];
}

/** @param {string} id @param {string} caption @param {Node} picture @param {boolean} turning */
function figure(id, caption, picture, turning) {
  return Object.assign(captioned(caption, picture), { id, className: turning ? "turning" : "" });
}

/** The steps before the marks. @param {Round} view */
function unmarked(view) {
  const { sheet, solution, reveal, theory, symbol_set: set } = view;
  const own = sheet && figure("own", gettext("Your sheet"), sheetPicture(sheet, null, set), false);
  const pattern =
    solution && figure("pattern", gettext("The pattern"), solutionPicture(view), true);
  const rule = reveal === "rules" && sheet?.rule;
  return [
    el(
      "div",
      { class: "card stack-s" },
      reveal === "theories" &&
        theory &&
        el(
          "p",
          { id: "theory", class: "notice" },
          gettext("Your sheet holds theory %(number)s.", { number: theory }),
        ),
      rule && el("p", { id: "own-rule", class: "notice", dir: "auto" }, ...withSymbols(rule, set)),
      el("div", { id: "pictures", class: "sheets" }, own, pattern),
      ...words(view),
    ),
  ].filter(() => own || pattern);
}

/** @param {Round} view */
function marked(view) {
  const { sheet, solution, results, mode, reveal, symbol_set: set } = view;
  const played = sheet && solution && view.score !== null;
  const late = lateCells().length;
  const pictures = el(
    "div",
    { class: "card stack-s" },
    late > 0 && lateNotice(late),
    el(
      "div",
      { id: "pictures", class: "sheets" },
      played &&
        figure(
          "marked",
          gettext("Your sheet"),
          sheetPicture(sheet, solution, set),
          reveal === "marks",
        ),
      late > 0 && lateWork(view),
      figure("pattern", gettext("The pattern"), solutionPicture(view), false),
    ),
    played && legend(sheet, solution),
    ...words(view),
    ...original(view),
  );
  const table = mode !== "practice" && results?.length ? scoreTable(results) : null;
  const scores = el("div", { class: "card stack-s" }, figures(view), table);
  return scores.textContent ? [pictures, scores] : [pictures];
}

/** @param {() => Round} latest @param {number} score */
function countUp(latest, score) {
  const began = performance.now();
  const tick = () => {
    const share = Math.min(1, (performance.now() - began) / COUNT_UP);
    counting = share < 1;
    setText(byId("headline"), headline(latest(), counting ? Math.round(score * share) : undefined));
    if (counting) setTimeout(tick, 60);
  };
  tick();
}

/** @param {() => Round} latest @param {Round | null} before @param {boolean} wasPlaying */
export function drawScored(latest, before, wasPlaying) {
  const view = latest();
  const moved = before && (before.status !== "scored" || before.reveal !== view.reveal);
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (moved && view.reveal === "marks" && view.score && !still) countUp(latest, view.score);
  else if (!counting) setText(byId("headline"), headline(view));
  morph(byId("notes"), [...voidNote(view), ...awardList(view), ...ruleMark(view)]);
  morph(byId("results"), view.reveal && view.reveal !== "marks" ? unmarked(view) : marked(view));
  if (before && !moved && before.sheet?.rule_mark !== view.sheet?.rule_mark)
    announce(document.getElementById("rule-mark")?.textContent ?? "");
  if (!moved) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (wasPlaying) byId("headline").focus();
  else announce(headline(view));
}
