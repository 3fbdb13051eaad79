// How hard the pattern will be for the class, once every cell is painted.

import { call, pause, Refused } from "../../api.js";
import { byId, el } from "../../dom.js";
import { gettext } from "../../text.js";
import { withSymbols } from "../draw.js";
import { countEmpty, rowsOf } from "./shapes.js";

const PAINTING_PAUSE = 500;
const FIRST_WAIT = 200;
const LONGEST_WAIT = 4000;
const MOST_POLLS = 44;

/**
 * @typedef {{level: number, level_name: string, age: number, estimate: number, par: number,
 *   guessable: boolean, rule: string, played: {when: string, outcome: string} | null}} Verdict
 */

/** @param {string} text */
const aside = (text) => el("p", { class: "small soft" }, text);

/** @param {number} score */
const withMinus = (score) => `${score}`.replace("-", "−");

/** @param {Verdict} verdict @param {string} set */
function described({ level, level_name, age, estimate, par, guessable, rule, played }, set) {
  const score = gettext("Par %(par)s: that is what the machine scores, out of 36.", {
    par: withMinus(par),
  });
  const real = played
    ? [el("p", { class: "played small" }, el("span", {}, played.when), " ", played.outcome)]
    : [];
  if (!guessable) {
    const advice = gettext(
      "The machine finds no rule, so players may only be guessing. Try a mirror or a repeat.",
    );
    return [
      el("strong", {}, gettext("Looks like noise")),
      el("p", { class: "small" }, advice),
      ...real,
      aside(score),
    ];
  }
  const likely = gettext("Estimate: a player aged %(age)s would probably score about %(score)s.", {
    age,
    score: withMinus(estimate),
  });
  const bars = [1, 2, 3, 4, 5].map((bar) => el("span", { class: bar <= level && "on" }));
  return [
    el(
      "p",
      { class: "row" },
      el("span", { class: "level", "aria-hidden": "true" }, ...bars),
      el("strong", {}, gettext("Level %(level)s: %(name)s", { level, name: level_name })),
      el("span", { class: "badge good" }, gettext("Guessable")),
    ),
    el("p", { class: "small" }, likely),
    ...real,
    aside(score),
    el("p", { class: "small soft" }, gettext("It thinks:"), " ", ...withSymbols(rule, set)),
  ];
}

/** @param {import("./work.js").Work} work @param {string | null} classId a teacher's */
export function setUpVerdict(work, classId) {
  const box = byId("editor-verdict");
  let shown = "";
  let turn = 0;

  /** @param {import("./work.js").State} state @param {number} mine */
  async function ask({ grid, symbols, symbol_set: set }, mine) {
    for (let poll = 0; poll < MOST_POLLS; poll++) {
      await pause(poll ? Math.min(FIRST_WAIT * 1.3 ** poll, LONGEST_WAIT) : PAINTING_PAUSE);
      if (mine !== turn || !box.isConnected) return;
      try {
        const body = { grid: rowsOf(grid), symbols, class_id: classId };
        const { verdict } = await call("patterns/difficulty", body);
        if (verdict && mine === turn) return box.replaceChildren(...described(verdict, set));
      } catch (error) {
        if (!(error instanceof Refused)) continue;
        if (mine === turn) box.replaceChildren(aside(error.message));
        return;
      }
    }
    if (mine === turn)
      box.replaceChildren(aside(gettext("The machine cannot try patterns just now.")));
  }

  work.watch((state) => {
    const subject = state.grid + state.symbols + state.symbol_set;
    if (subject === shown) return;
    shown = subject;
    turn++;
    box.hidden = countEmpty(state.grid) > 0;
    if (box.hidden) return;
    box.replaceChildren(aside(gettext("The machine is trying your pattern…")));
    ask(state, turn);
  });
}
