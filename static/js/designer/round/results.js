// The parts of a scored round that the student, the teacher and the projector share.

import { el, icon } from "../../dom.js";
import { gettext, signed } from "../../text.js";
import { patternPicture, withSymbols } from "../draw.js";

/** @typedef {import("./view.js").Round} Round */

const page = document.body.dataset;
const isTeachersOwn = page.role === "teacher" && page.wall === undefined;

/** @type {Record<string, string>} */
const AWARDS = {
  no_mistakes: gettext("No mistakes"),
  beat_the_machine: gettext("Beat the machine"),
  personal_best: gettext("Personal best"),
  changed_my_mind: gettext("Changed my mind"),
};

/** @param {Round} view */
export const solutionPicture = (view) =>
  view.solution
    ? patternPicture(view.solution, view.symbol_set)
    : el("p", { class: "empty" }, gettext("The teacher has hidden this pattern."));

/** The pattern's title and the Designer's rule. @param {Round} view */
export function words({ title, rule, symbol_set }) {
  if (!title && !rule) return [];
  const named = title && el("strong", {}, el("bdi", {}, title), rule ? ": " : "");
  return [el("p", { class: "rule", dir: "auto" }, named, ...withSymbols(rule ?? "", symbol_set))];
}

/** Says so if the round, or the viewer's own score in it, is in no total. @param {Round} view */
export function voidNote({ voided = [], pattern }) {
  const own = voided.includes(pattern ? "designer" : "sheet");
  if (!own && !voided.includes("round")) return [];
  const text = voided.includes("round")
    ? gettext("This round was voided, so it does not count.")
    : gettext("Your teacher voided your score, so it does not count.");
  return [el("p", { id: "voided", class: "notice warning" }, text)];
}

/** @param {string} label @param {number} score @param {boolean} [voided] */
function figure(label, score, voided) {
  const badge = voided && el("span", { class: "badge warning" }, gettext("Voided"));
  return el("div", {}, el("dt", {}, label), el("dd", {}, signed(score), voided && " ", badge));
}

/** What the Designer, the solver and the viewer's earlier self scored. A teacher's score as
 * Designer grows with the class's worst sheet, so the class is not shown it. @param {Round} view */
export function figures({ mode, designer_name: name, designer_score: score, par, record, voided }) {
  const shown =
    mode === "table" || (["class", "homework"].includes(mode) && (name || isTeachersOwn));
  const designer = name ? gettext("%(name)s, as Designer", { name }) : gettext("The Designer");
  return el(
    "dl",
    { class: "figures" },
    shown && score !== null && figure(designer, score, voided?.includes("designer")),
    par !== null && figure(gettext("Par (the machine)"), par),
    record && figure(gettext("Your average before"), record.usual),
    record && figure(gettext("Your best before"), record.best),
  );
}

/** @param {Round} view */
export function awardList({ awards }) {
  const won = (awards ?? []).map((name) =>
    el("li", { id: `award-${name}`, class: "award" }, icon(name), el("strong", {}, AWARDS[name])),
  );
  return won.length ? [el("ul", { id: "awards", class: "awards plain" }, ...won)] : [];
}

/** @param {import("./view.js").Result[]} results */
export function scoreTable(results) {
  const heading = (/** @type {string} */ text, number = true) =>
    el("th", { scope: "col", class: number && "number" }, text);
  const rows = results.map((row) =>
    el(
      "tr",
      { class: row.student === page.viewer && "mine" },
      el("td", {}, (isTeachersOwn || !row.low) && row.rank),
      el(
        "th",
        { scope: "row" },
        el("bdi", {}, row.name),
        " ",
        row.in_team && el("span", { class: "badge" }, gettext("in a team")),
        row.gave_up && el("span", { class: "badge" }, gettext("gave up")),
        row.unfinished && el("span", { class: "badge warning" }, gettext("unfinished")),
      ),
      el("td", { class: "number" }, row.asked),
      el("td", { class: "number" }, el("strong", {}, signed(row.score))),
    ),
  );
  const headings = [
    heading(gettext("Place"), false),
    heading(gettext("Name"), false),
    heading(gettext("Asked")),
    heading(gettext("Score")),
  ];
  return el(
    "table",
    { class: "table" },
    el("thead", {}, el("tr", {}, ...headings)),
    el("tbody", {}, ...rows),
  );
}
