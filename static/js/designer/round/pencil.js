// What a player has done that the server has not got yet: ticks, and guesses waiting to be saved.
// They are kept on the device too, so that a reload while offline loses nothing.

import { pause, Refused } from "../../api.js";
import { markAt } from "../../grid.js";
import { CELLS, EMPTY, gridOf } from "../draw.js";
import { current, first, round } from "./view.js";

const SAVE_EVERY = 300;
const PAINT_FIRST = 50; // The tap shows before any saving starts.
const STORED = `sheet.1.${document.body.dataset.viewer}.${first.id}`;

/** @type {Set<string>} */
export const ticks = new Set();
/** @type {Map<string, string>} */
const unsaved = new Map();
/** @type {string | null} */
let unsavedRule = null;
/** @type {{ticks: string[], guesses: string[]}[]} */
const history = [];
let saving = false;

/** @param {string} cell */
export const revealedAt = (cell) => markAt(current().sheet?.revealed ?? gridOf(() => EMPTY), cell);

/** @param {string} cell */
export function guessAt(cell) {
  const sheet = current().sheet;
  return !sheet || revealedAt(cell) !== EMPTY
    ? EMPTY
    : (unsaved.get(cell) ?? markAt(sheet.draft, cell));
}

export const rule = () => unsavedRule ?? current().sheet?.rule ?? "";
export const canUndo = () => history.length > 0;

/** Call before each stroke. */
export const checkpoint = () => history.push({ ticks: [...ticks], guesses: gridOf(guessAt) });

/** @param {string} cell @param {boolean} ticked */
export function tick(cell, ticked) {
  if (ticked && revealedAt(cell) === EMPTY) ticks.add(cell);
  else ticks.delete(cell);
  keep();
}

/** @param {string} cell @param {string} mark */
export function guess(cell, mark) {
  ticks.delete(cell);
  if (revealedAt(cell) === EMPTY && guessAt(cell) !== mark) unsaved.set(cell, mark);
  keep();
  save();
}

/** @param {string} text */
export function writeRule(text) {
  unsavedRule = text;
  keep();
  save();
}

export function undo() {
  const before = history.pop();
  if (!before) return;
  for (const cell of CELLS) {
    guess(cell, markAt(before.guesses, cell));
    tick(cell, before.ticks.includes(cell));
  }
}

async function save() {
  if (saving) return;
  saving = true;
  await pause(PAINT_FIRST);
  while (
    (unsaved.size || unsavedRule !== null) &&
    current().status === "open" &&
    (await saveOnce())
  ) {
    await pause(SAVE_EVERY);
  }
  saving = false;
}

/** Whether saving again is worth a try. */
async function saveOnce() {
  const [sent, sentRule] = [new Map(unsaved), unsavedRule];
  try {
    await round.send("draft", { grid: gridOf(guessAt), rule: sentRule, base: current().version });
  } catch (error) {
    if (!(error instanceof Refused) || error.code !== "stale") return false;
    await round.refresh(); // Another tab saved first: our changes go on top of its draft.
    return true;
  }
  for (const [cell, mark] of sent) if (unsaved.get(cell) === mark) unsaved.delete(cell);
  if (unsavedRule === sentRule) unsavedRule = null;
  keep();
  return true;
}

function keep() {
  const work = { ticks: [...ticks], unsaved: [...unsaved], rule: unsavedRule };
  try {
    if (ticks.size || unsaved.size || unsavedRule !== null)
      localStorage.setItem(STORED, JSON.stringify(work));
    else localStorage.removeItem(STORED);
  } catch {
    // Storage is switched off. The server still has everything that it answered.
  }
}

try {
  const work = JSON.parse(localStorage.getItem(STORED) ?? "{}");
  for (const cell of work.ticks ?? []) ticks.add(cell);
  for (const [cell, mark] of work.unsaved ?? []) unsaved.set(cell, mark);
  unsavedRule = work.rule ?? null;
} catch {
  // As above.
}

round.watch((view) => {
  const over = view.sheet?.handed_in || view.status === "closed" || view.status === "scored";
  if (over) {
    unsaved.clear();
    unsavedRule = null;
  }
  for (const cell of ticks) if (over || revealedAt(cell) !== EMPTY) ticks.delete(cell);
  keep();
  save();
});
