// The queue of changes that the server lacks. It keeps the later of two changes to one cell, so
// any tab may send any change, in any order, and more than once.

import { pause, Refused } from "../../api.js";
import { showRefusal } from "../../forms.js";
import { markAt } from "../../grid.js";
import { beforeLeaving } from "../../leaving.js";
import { CELLS, EMPTY } from "../draw.js";
import { drop, keep, kept, watchOtherTabs } from "./kept.js";
import { current, isOver, isRunning, isTimeUp, round } from "./view.js";

const PAINT_FIRST = 50; // The tap shows before any saving starts.
const SAVE_EVERY = 300;
const SLOW = 1500;

/** @type {(() => void)[]} */
const listeners = [];
let saving = false;
let slow = false;
/** The version of the view on which the last try was refused. @type {number | null} */
let refusedOn = null;

const queue = () => [...kept].filter(([part]) => part !== "ticks");

/** @param {string} part a cell's name, or "rule" @param {string} value */
export function change(part, value) {
  keep(part, value);
  save();
}

/** @param {string} cell */
export function revealedAt(cell) {
  const { sheet } = current();
  return sheet ? markAt(sheet.revealed, cell) : EMPTY;
}

/** The server's draft, with the queue on top. @param {string} cell @returns {string} */
export function guessAt(cell) {
  const { sheet } = current();
  if (!sheet || revealedAt(cell) !== EMPTY) return EMPTY;
  return kept.get(cell)?.value ?? markAt(sheet.draft, cell);
}

/** The queue's marks in some cells. @param {string[]} cells @returns {Record<string, string>} */
export const changesIn = (cells) =>
  Object.fromEntries(cells.filter((cell) => kept.has(cell)).map((cell) => [cell, guessAt(cell)]));

/** The cells that the server will not take. One that it has, through another tab, is not late. */
export function lateCells() {
  const { sheet } = current();
  if (!sheet || !(isOver(current()) || (refusedOn !== null && isTimeUp(current())))) return [];
  return CELLS.filter((cell) => kept.has(cell) && guessAt(cell) !== markAt(sheet.draft, cell));
}

/** Not in the moment that saving takes on a good network. */
export const isBehind = () => slow || lateCells().length > 0;

/** @param {() => void} listener called when the queue changes other than by `change` */
export const watch = (listener) => listeners.push(listener);

function tell() {
  for (const listener of listeners) listener();
}

const canSend = () => isRunning(current()) && refusedOn !== current().version && queue().length > 0;

async function save() {
  if (saving) return;
  saving = true;
  await pause(PAINT_FIRST);
  while (canSend()) await Promise.all([send(), pause(SAVE_EVERY)]);
  saving = false;
}

async function send() {
  const [sent, { version }] = [queue(), current()];
  const { rule, ...cells } = Object.fromEntries(sent.map(([part, { value }]) => [part, value]));
  const at = Object.fromEntries(sent.map(([part, entry]) => [part, entry.at]));
  const timer = setTimeout(() => {
    slow = queue().length > 0;
    tell();
  }, SLOW);
  try {
    await round.send("draft", { cells, rule, at });
    for (const [part, entry] of sent) drop(part, entry);
    refusedOn = null;
  } catch (error) {
    if (error instanceof Refused && error.code === "invalid") {
      // It will never be taken, and must not hold up the rest. Only the rule is typed freely.
      showRefusal(error);
      for (const [part, entry] of sent) if (!rule || part === "rule") drop(part, entry);
    } else refusedOn = version;
  }
  clearTimeout(timer);
  slow &&= canSend();
  tell();
}

round.watch((view) => {
  if (view.sheet?.handed_in) for (const [part, entry] of kept) drop(part, entry);
  save();
});
watchOtherTabs(() => {
  tell();
  save();
});
// Not through `save`, which may be waiting to try an older batch again.
beforeLeaving(async () => {
  while (canSend()) await send();
});
