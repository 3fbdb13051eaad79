// The class's one sheet, on the wall: pick a cell, predict, turn it over.

import { byId, el, setText } from "../../dom.js";
import { showRefusal } from "../../forms.js";
import { morph } from "../../morph.js";
import { confirm } from "../../notices.js";
import { gettext, ngettext } from "../../text.js";
import { EMPTY, sheetPicture, VERDICTS } from "../draw.js";
import * as pencil from "../round/pencil.js";
import { figures, solutionPicture, words } from "../round/results.js";
import * as sheet from "../round/sheet.js";
import * as unsaved from "../round/unsaved.js";
import { current, round } from "../round/view.js";
import { sound } from "../sounds.js";
import { followClicker } from "./clicker.js";
import { againstPar, choices, drawChoices, ourScore, poll, polls } from "./poll.js";

/** The pick that the phones were last told of. @type {string | null} */
let told = null;
let picks = Promise.resolve();
let turning = false;

/** @returns {string | null} */
const picked = () => pencil.ticks()[0] ?? null;

/** One cell at a time, which the phones then vote on. */
function tellPick() {
  for (const cell of pencil.ticks().slice(0, -1)) pencil.setTick(cell, false);
  const cell = picked();
  // A cell that was turned over keeps its vote in view until the next is picked.
  const isOver = !cell && told !== null && (turning || unsaved.revealedAt(told) !== EMPTY);
  if (cell === told || isOver || sheet.whyLocked()) return;
  told = cell;
  picks = picks.then(() => polls.send("pick", { cell }).then(() => {}, showRefusal));
  sheet.draw();
}

const hasVoteToShow = () => poll().cell === picked() && poll().voters > 0 && !poll().tally;

/** @param {import("../round/sheet.js").Counts} counts */
function nextStep({ empty, filled, tool }) {
  const cell = picked();
  if (cell) return gettext("What is in %(cell)s?", { cell });
  if (!empty) return gettext("All filled in. Hand in when you are sure.");
  if (filled || tool !== "tick")
    return ngettext("%(count)s cell to fill.", "%(count)s cells to fill.", empty);
  return gettext("Which cell shall we test? Or pick a symbol, and fill in the rest.");
}

/** @param {import("../round/sheet.js").Counts} counts @param {string} locked */
function draw(counts, locked) {
  const [cell, { cell: voted, voters, tally }] = [picked(), poll()];
  const paused = current().status === "paused";
  const justTurned = !cell && counts.verdict !== "" && Boolean(tally);
  setText(byId("verdict"), VERDICTS[counts.verdict] ?? "");
  setText(byId("prompt"), paused ? gettext("Paused") : locked || nextStep(counts));
  setText(byId("best"), counts.best);
  byId("choices").hidden = !(justTurned || (cell && !locked));
  byId("choices").classList.toggle("stale", Boolean(cell) && voted !== cell);
  drawChoices(cell ? unsaved.guessAt(cell) : voted && unsaved.revealedAt(voted), Boolean(cell));
  const voting = cell && voted === cell && voters > 0;
  setText(byId("voters"), voting ? ngettext("%(count)s vote", "%(count)s votes", voters) : "");
  byId("palette").hidden = byId("hand-in").hidden = Boolean(cell || locked);
  byId("go-on").hidden = !cell || Boolean(locked);
  byId("resume").hidden = !paused;
  byId("hand-in").classList.toggle("primary", !counts.empty);
  setText(byId("go-on"), hasVoteToShow() ? gettext("Show the vote") : gettext("Turn it over"));
}

/** @param {string} mark */
function predict(mark) {
  const cell = picked();
  if (!cell || sheet.whyLocked()) return;
  unsaved.change(cell, mark === unsaved.guessAt(cell) ? EMPTY : mark);
  sheet.draw();
}

async function goOn() {
  const cell = picked();
  if (!cell || turning || sheet.whyLocked()) return;
  turning = true;
  await picks;
  if (hasVoteToShow()) {
    await polls.send("show").catch(showRefusal);
    sound("step");
  } else {
    await sheet.ask([cell]);
    sound(sheet.tally().verdict || "tick");
    sheet.cells.get(cell)?.focus();
  }
  turning = false;
}

async function handIn() {
  const { empty } = sheet.tally();
  const text = empty
    ? ngettext(
        "%(count)s cell is empty, and scores 0.",
        "%(count)s cells are empty, and score 0.",
        empty,
      )
    : gettext("You cannot change it afterwards.");
  if (await confirm({ title: gettext("Hand in our sheet?"), text, yes: gettext("Yes, hand in") }))
    sheet.handIn();
}

function drawResults() {
  const view = current();
  const flipped = byId("flip").getAttribute("aria-pressed") === "true";
  const marked = view.sheet && !flipped && sheetPicture(view.sheet, view.solution, view.symbol_set);
  morph(byId("marked"), [marked || solutionPicture(view)]);
  setText(byId("headline"), ourScore(view));
  morph(byId("outcome"), [
    el("p", { class: "lead", role: "status" }, againstPar(view)),
    figures(view),
    ...words(view),
  ]);
}

for (const button of choices)
  button.addEventListener("click", () => predict(button.dataset.choice ?? ""));
byId("go-on").addEventListener("click", goOn);
byId("hand-in").addEventListener("click", handIn);
byId("flip").addEventListener("click", () => {
  byId("flip").setAttribute(
    "aria-pressed",
    `${byId("flip").getAttribute("aria-pressed") !== "true"}`,
  );
  drawResults();
});
round.watch((view, before) => {
  const scored = view.status === "scored";
  byId("playing").hidden = scored;
  byId("results").hidden = !scored;
  if (scored) drawResults();
  if (!scored || !before || before.status === "scored") return;
  sound("fanfare");
  byId("headline").focus();
});
polls.watch((view, before) => {
  // After a reload, or from a second screen.
  if (
    view.cell &&
    view.cell !== before?.cell &&
    view.cell !== told &&
    (!before || told === before.cell)
  ) {
    told = view.cell;
    for (const cell of pencil.ticks()) pencil.setTick(cell, false);
    pencil.setTick(view.cell, true);
  }
  sheet.draw();
});
sheet.watch(tellPick);
sheet.watch(draw);
followClicker({ picked, predict, goOn, handIn });
