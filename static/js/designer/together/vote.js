// A student's screen while the class plays together: the class's sheet, and their vote.

import { byId, el, setText } from "../../dom.js";
import { showRefusal } from "../../forms.js";
import { markAt } from "../../grid.js";
import { morph } from "../../morph.js";
import { gettext } from "../../text.js";
import { EMPTY, picture, sheetLooks } from "../draw.js";
import { figures } from "../round/results.js";
import { current, round } from "../round/view.js";
import { againstPar, choices, drawChoices, ourScore, poll, polls } from "./poll.js";

/** Shown at once, while it is on its way. @type {string | null} */
let sending = null;

/** What the picked cell turned out to hold. */
function answer() {
  const [{ sheet }, { cell }] = [current(), poll()];
  return sheet && cell ? markAt(sheet.revealed, cell) : EMPTY;
}

const canVote = () =>
  current().status === "open" && poll().cell !== null && !poll().tally && answer() === EMPTY;

function prompt() {
  const [view, { cell, own }] = [current(), poll()];
  if (view.status === "scored") return ourScore(view);
  if (view.status === "paused") return gettext("Paused. Look up at your teacher.");
  if (cell && canVote())
    return own
      ? gettext("You have voted. You can still change it.")
      : gettext("What is in %(cell)s?", { cell });
  if (!own || answer() === EMPTY) return gettext("Look up. The class plays this sheet together.");
  return own === answer() ? gettext("As you thought") : gettext("Surprise!");
}

function draw() {
  const [view, { cell: picked, own }] = [current(), poll()];
  if (!view.sheet) return;
  const scored = view.status === "scored";
  const looks = sheetLooks(view.sheet, view.solution);
  const isAsked = (/** @type {string} */ cell) => cell === picked && !scored && answer() === EMPTY;
  const ours = picture(
    (cell) => (isAsked(cell) ? { mark: EMPTY, state: "ticked" } : looks(cell)),
    view.symbol_set,
  );
  morph(byId("ours"), [ours]);
  setText(byId("prompt"), prompt());
  byId("choices").hidden = scored || !picked;
  drawChoices(sending ?? own, canVote());
  byId("onward").hidden = !scored;
  if (scored) morph(byId("outcome"), [el("p", {}, againstPar(view)), figures(view)]);
}

for (const button of choices) {
  button.addEventListener("click", async () => {
    if (!canVote()) return;
    const mark = button.dataset.choice ?? "";
    sending = mark;
    draw();
    await polls.send("vote", { cell: poll().cell, mark }).catch(showRefusal);
    if (sending === mark) sending = null;
    draw();
  });
}
round.watch(draw);
polls.watch(draw);
