// A sheet and its tools, on a student's desk or on the wall.

import { all, byId, setAttribute, setUsable, shortcut } from "../../dom.js";
import { showRefusal } from "../../forms.js";
import { buttonGrid } from "../../grid.js";
import { announce } from "../../notices.js";
import { gettext } from "../../text.js";
import { CELLS, drawCell, EMPTY, gridOf, MARKS, revealedLook, spoken, testsOf } from "../draw.js";
import * as pencil from "./pencil.js";
import * as unsaved from "./unsaved.js";
import { current, first, isOver, isTimeUp, round } from "./view.js";

const SET = first.symbol_set;

/** "tick", "erase" or a symbol. */
let tool = "tick";
let ticking = true;
let handingIn = false;
/** @type {Set<string>} */
const asking = new Set();
/** @type {import("../draw.js").Tests} */
let tests = {};
/** Of the last question, until the next stroke. @type {"" | "held" | "surprise"} */
let verdict = "";
/** @type {((counts: Counts, locked: string) => void)[]} */
const listeners = [];

export const cells = buttonGrid(byId("sheet"), {
  rows: 6,
  cols: 6,
  cellClass: "cell",
  onPress: (cell) => stroke(cell, tool),
  onDrag: (cell) => apply(cell, tool),
  onKey(cell, event) {
    const keyed =
      event.ctrlKey || event.metaKey || event.altKey ? null : toolForKey(shortcut(event));
    if (keyed) stroke(cell, keyed);
  },
});

/** @param {string} key */
function toolForKey(key) {
  if (key === "backspace" || key === "delete") return "erase";
  if (key === "t" || key === "?") return "tick";
  const index = Math.max(
    (SET === "digits" ? "012345" : "123456").indexOf(key),
    MARKS.indexOf(key.toUpperCase()),
  );
  return key.length === 1 && index >= 0 && index < first.symbols ? MARKS[index] : null;
}

/** @param {string} cell @param {string} withTool */
export function stroke(cell, withTool) {
  if (whyLocked()) return;
  pencil.beginStroke();
  ticking = !pencil.ticks().includes(cell);
  apply(cell, withTool);
}

/** @param {string} cell @param {string} withTool */
function apply(cell, withTool) {
  if (whyLocked() || asking.has(cell)) return;
  verdict = "";
  if (withTool === "tick") pencil.touch(cell, { ticked: ticking });
  else pencil.touch(cell, { mark: withTool === "erase" ? EMPTY : withTool });
  draw();
}

/** Why the sheet cannot be changed now, if it cannot. */
export function whyLocked() {
  const { status, sheet, hidden } = current();
  if (status === "scheduled") return gettext("This round has not opened yet.");
  if (hidden) return gettext("The teacher has hidden this pattern.");
  if (sheet?.gave_up) return gettext("You gave up. The pattern shows when the round closes.");
  if (unsaved.lateCells().length) return gettext("Your last changes came too late.");
  if (isOver(current())) return gettext("Marking your sheet…");
  if (sheet?.handed_in) return gettext("Handed in. Your score comes when the round closes.");
  if (handingIn) return gettext("Handing in…");
  if (status === "paused") return gettext("Paused. Look up at your teacher.");
  return isTimeUp(current()) ? gettext("Time is up.") : "";
}

/** @param {string} cell @returns {import("../draw.js").Look} */
function lookOf(cell) {
  const seen = unsaved.revealedAt(cell);
  if (seen !== EMPTY)
    return first.given.includes(cell)
      ? { mark: seen, state: "given" }
      : revealedLook(seen, tests[cell]);
  const mark = unsaved.guessAt(cell);
  if (asking.has(cell)) return { mark, state: "asking" };
  if (pencil.ticks().includes(cell)) return { mark, state: "ticked" };
  return { mark, state: mark === EMPTY ? "" : "guessed" };
}

/** @typedef {ReturnType<typeof tally>} Counts */
export function tally() {
  const seen = CELLS.filter((cell) => unsaved.revealedAt(cell) !== EMPTY).length;
  const filled = CELLS.filter((cell) => unsaved.guessAt(cell) !== EMPTY).length;
  const ticks = pencil.ticks();
  return {
    ticked: ticks.length,
    predicting: ticks.filter((cell) => unsaved.guessAt(cell) !== EMPTY).length,
    asked: seen - first.given.length,
    tested: Object.keys(tests).length,
    filled,
    empty: CELLS.length - seen - filled,
    best: CELLS.length - seen - asking.size,
    verdict,
    tool,
  };
}

export function draw() {
  const [locked, counts] = [whyLocked(), tally()];
  for (const [cell, button] of cells) drawCell(button, cell, lookOf(cell), SET);
  for (const button of tools) {
    setAttribute(button, "aria-pressed", `${button.dataset.tool === tool}`);
    setUsable(button, !locked);
  }
  byId("playing").classList.toggle("locked", Boolean(locked));
  for (const listener of listeners) listener(counts, locked);
}

/** Called now, and whenever the sheet is drawn. @param {(typeof listeners)[number]} listener */
export function watch(listener) {
  listeners.push(listener);
  listener(tally(), whyLocked());
}

/** @param {string} chosen */
export function takeTool(chosen) {
  tool = chosen;
  draw();
}

/** The guesses that stand in these cells are predictions. @param {string[]} wanted */
export async function ask(wanted) {
  const predictions = unsaved.changesIn(wanted);
  for (const cell of wanted) {
    asking.add(cell);
    pencil.setTick(cell, false);
  }
  draw();
  try {
    await round.send("ask", { cells: wanted, predictions });
    const held = wanted.filter((cell) => cell in tests).map((cell) => tests[cell]);
    verdict = held.includes(false) ? "surprise" : held.length ? "held" : "";
    announce(wanted.map((cell) => spoken(cell, lookOf(cell), SET)).join(". "));
  } catch (error) {
    for (const cell of wanted) pencil.setTick(cell, true);
    showRefusal(error);
  }
  for (const cell of wanted) asking.delete(cell);
  draw();
}

/** @param {string} [rule] */
export async function handIn(rule) {
  handingIn = true;
  draw();
  await round.send("hand-in", { grid: gridOf(unsaved.guessAt), rule }).catch(showRefusal);
  handingIn = false;
  draw();
}

/** @param {() => void} step Undo or Redo */
export function retrace(step) {
  if (whyLocked()) return;
  step();
  draw();
}

const tools = all("[data-tool]");
for (const button of tools)
  button.addEventListener("click", () => takeTool(button.dataset.tool ?? tool));
byId("playing").addEventListener("keydown", (event) => {
  const key = shortcut(event);
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  retrace(key === "y" || event.shiftKey ? pencil.redo : pencil.undo);
});

let wasLocked = whyLocked();
function drawAndTell() {
  if (whyLocked() !== wasLocked) announce(whyLocked() || gettext("You can go on."));
  wasLocked = whyLocked();
  draw();
}
round.watch(({ sheet }) => {
  tests = sheet ? testsOf(sheet) : {};
  drawAndTell();
});
unsaved.watch(drawAndTell);
setInterval(() => whyLocked() !== wasLocked && drawAndTell(), 500);
