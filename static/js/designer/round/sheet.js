// A player's sheet and its tools.

import { all, byId, el, setAttribute, setText, setUsable } from "../../dom.js";
import { showRefusal } from "../../forms.js";
import { buttonGrid } from "../../grid.js";
import { announce, confirm, toast } from "../../notices.js";
import { gettext, ngettext } from "../../text.js";
import { CELLS, drawCell, EMPTY, gridOf, MARKS, spoken } from "../draw.js";
import * as pencil from "./pencil.js";
import * as unsaved from "./unsaved.js";
import { current, first, isOver, isTimeUp, round } from "./view.js";

const MOST_ASKED_UNCONFIRMED = 6;
const SET = first.symbol_set;

/** "tick", "erase" or a symbol. */
let tool = "tick";
let ticking = true;
let handingIn = false;
/** @type {Set<string>} */
const asking = new Set();

const cells = buttonGrid(byId("sheet"), {
  rows: 6,
  cols: 6,
  cellClass: "cell",
  onPress: (cell) => stroke(cell, tool),
  onDrag: (cell) => apply(cell, tool),
  onKey(cell, event) {
    const keyed = event.ctrlKey || event.metaKey || event.altKey ? null : toolForKey(event.key);
    if (keyed) stroke(cell, keyed);
  },
});

/** @param {string} key */
function toolForKey(key) {
  if (key === "Backspace" || key === "Delete") return "erase";
  if (key === "t" || key === "?") return "tick";
  const index = Math.max(
    (SET === "digits" ? "012345" : "123456").indexOf(key),
    MARKS.indexOf(key.toUpperCase()),
  );
  return key.length === 1 && index >= 0 && index < first.symbols ? MARKS[index] : null;
}

/** @param {string} cell @param {string} withTool */
function stroke(cell, withTool) {
  if (whyLocked()) return;
  pencil.beginStroke();
  ticking = !pencil.ticks().includes(cell);
  apply(cell, withTool);
}

/** @param {string} cell @param {string} withTool */
function apply(cell, withTool) {
  if (whyLocked() || asking.has(cell)) return;
  if (withTool === "tick") pencil.touch(cell, { ticked: ticking });
  else pencil.touch(cell, { mark: withTool === "erase" ? EMPTY : withTool });
  draw();
}

/** Why the sheet cannot be changed now, if it cannot. */
function whyLocked() {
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
  if (unsaved.revealedAt(cell) !== EMPTY)
    return { mark: unsaved.revealedAt(cell), state: "revealed" };
  const mark = unsaved.guessAt(cell);
  if (asking.has(cell)) return { mark, state: "asking" };
  if (pencil.ticks().includes(cell)) return { mark, state: "ticked" };
  return { mark, state: mark === EMPTY ? "" : "guessed" };
}

function tally() {
  const asked = CELLS.filter((cell) => unsaved.revealedAt(cell) !== EMPTY).length;
  const filled = CELLS.filter((cell) => unsaved.guessAt(cell) !== EMPTY).length;
  return {
    ticked: pencil.ticks().length,
    asked,
    filled,
    empty: CELLS.length - asked - filled,
    tool,
  };
}

/** @param {ReturnType<typeof tally>} counts */
function nextStep({ ticked, asked, filled, empty }) {
  if (ticked) return gettext("Tap Ask to see the ticked cells.");
  if (!empty) return gettext("All filled in. Hand in when you are sure.");
  if (filled || tool !== "tick")
    return ngettext("%(count)s cell to fill.", "%(count)s cells to fill.", empty);
  return asked
    ? gettext("Tick more, or pick a symbol and fill in.")
    : gettext("Tick the cells that you want to see.");
}

function draw() {
  const [locked, counts] = [whyLocked(), tally()];
  for (const [cell, button] of cells) drawCell(button, cell, lookOf(cell), SET);
  for (const button of all("[data-tool]")) {
    setAttribute(button, "aria-pressed", `${button.dataset.tool === tool}`);
    setUsable(button, !locked);
  }
  byId("playing").classList.toggle("locked", Boolean(locked));
  setText(byId("prompt"), locked || nextStep(counts));
  setText(byId("best"), CELLS.length - counts.asked - asking.size);
  setText(
    byId("ask"),
    counts.ticked ? gettext("Ask (%(count)s)", { count: counts.ticked }) : gettext("Ask"),
  );
  byId("ask").classList.toggle("primary", counts.ticked > 0);
  byId("hand-in").classList.toggle("primary", !counts.ticked && !counts.empty);
  setUsable(byId("ask"), !locked && counts.ticked > 0);
  setUsable(byId("hand-in"), !locked);
  setUsable(byId("undo"), !locked && pencil.canUndo());
  setUsable(byId("redo"), !locked && pencil.canRedo());
  document.dispatchEvent(new CustomEvent("sheet", { detail: counts }));
}

async function ask() {
  const wanted = pencil.ticks();
  if (whyLocked() || !wanted.length) return;
  if (wanted.length > MOST_ASKED_UNCONFIRMED && !(await confirmAsking(wanted.length))) return;
  for (const cell of wanted) {
    asking.add(cell);
    pencil.setTick(cell, false);
  }
  draw();
  try {
    await round.send("ask", { cells: wanted });
    announce(wanted.map((cell) => spoken(cell, lookOf(cell), SET)).join(". "));
  } catch (error) {
    for (const cell of wanted) pencil.setTick(cell, true);
    showRefusal(error);
  }
  for (const cell of wanted) asking.delete(cell);
  draw();
}

/** @param {number} count */
function confirmAsking(count) {
  const best = CELLS.length - tally().asked - count;
  return confirm({
    title: gettext("Ask to see %(count)s cells?", { count }),
    text:
      best === 0 && first.give_up
        ? gettext("Seeing every cell is giving up.")
        : gettext(
            "A revealed cell scores nothing, so the best you could still score is %(best)s.",
            { best },
          ),
    yes: gettext("Yes, ask"),
  });
}

async function handIn() {
  const { empty } = tally();
  if (whyLocked()) return;
  if (empty && !first.blanks) {
    toast(
      ngettext("Fill the last cell first.", "Fill the %(count)s empty cells first.", empty),
      "warning",
    );
    return;
  }
  const maxlength = byId("hand-in").dataset.longestRule;
  const rule = el("textarea", { id: "rule", rows: 2, maxlength, dir: "auto" }, pencil.rule());
  rule.addEventListener("input", () => unsaved.change("rule", rule.value));
  const agreed = await confirm({
    title: gettext("Hand in your sheet?"),
    text: empty
      ? ngettext(
          "%(count)s cell is empty, and scores 0.",
          "%(count)s cells are empty, and score 0.",
          empty,
        )
      : gettext("You cannot change it afterwards."),
    extra: el(
      "div",
      { class: "field" },
      el("label", { for: "rule" }, gettext("Your rule, if you like")),
      rule,
    ),
    yes: gettext("Yes, hand in"),
  });
  if (!agreed) return;
  handingIn = true;
  draw();
  await round
    .send("hand-in", { grid: gridOf(unsaved.guessAt), rule: rule.value })
    .catch(showRefusal);
  handingIn = false;
  draw();
}

/** @param {() => void} step Undo or Redo */
function retrace(step) {
  if (whyLocked()) return;
  step();
  draw();
}

for (const button of all("[data-tool]")) {
  button.addEventListener("click", () => {
    tool = button.dataset.tool ?? tool;
    draw();
  });
}
byId("ask").addEventListener("click", ask);
byId("hand-in").addEventListener("click", handIn);
byId("undo").addEventListener("click", () => retrace(pencil.undo));
byId("redo").addEventListener("click", () => retrace(pencil.redo));
byId("playing").addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  retrace(key === "y" || event.shiftKey ? pencil.redo : pencil.undo);
});

function showSaving() {
  const behind = unsaved.isBehind();
  if (behind !== byId("unsaved").hidden) return;
  byId("unsaved").hidden = !behind;
  announce(behind ? gettext("Your last changes are not saved.") : gettext("Your work is saved."));
}

let wasLocked = whyLocked();
function drawAndTell() {
  if (whyLocked() !== wasLocked) announce(whyLocked() || gettext("You can go on."));
  wasLocked = whyLocked();
  showSaving();
  draw();
}
round.watch(drawAndTell);
unsaved.watch(drawAndTell);
setInterval(() => whyLocked() !== wasLocked && drawAndTell(), 500);
