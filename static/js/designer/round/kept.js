// What this device keeps of a sheet: a cell's mark, the rule and the ticks. Each has a key of its
// own in storage, so that tabs never write over each other's work.

import { serverNow } from "../../clock.js";
import { current, first } from "./view.js";

const FORMAT = "sheet.2.";
const WHOSE = `${document.body.dataset.viewer}.${first.id}`;
const PREFIX = `${FORMAT}${WHOSE}.`;
const WEEK = 7 * 24 * 3600 * 1000;

/** @typedef {{value: any, at: number}} Entry */

/** By a cell's name, "rule" or "ticks". @type {Map<string, Entry>} */
export const kept = new Map();
let lastStamp = 0;

/** @param {string} part @param {unknown} value */
export function keep(part, value) {
  // Later than whatever this page has seen, even if its idea of the time is a little behind.
  const seen = Math.max(lastStamp, current().sheet?.painted_at ?? 0);
  lastStamp = Math.max(Math.floor(serverNow()), seen + 1);
  kept.set(part, { value, at: lastStamp });
  ifPossible(() => localStorage.setItem(PREFIX + part, JSON.stringify(kept.get(part))));
}

/** Leaves any later change to that part alone. @param {string} part @param {Entry} entry */
export function drop(part, entry) {
  if (kept.get(part) === entry) kept.delete(part);
  ifPossible(() => stored(PREFIX + part).at <= entry.at && localStorage.removeItem(PREFIX + part));
}

/** @param {() => void} listener called when another tab's change has been taken in */
export function watchOtherTabs(listener) {
  window.addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(PREFIX) || !newValue) return;
    ifPossible(() => takeIn(key, JSON.parse(newValue)));
    listener();
  });
}

/** @param {string} key @param {Entry} entry */
function takeIn(key, entry) {
  const part = key.slice(PREFIX.length);
  if (!(entry.at > (kept.get(part)?.at ?? 0))) return;
  kept.set(part, entry);
  lastStamp = Math.max(lastStamp, entry.at);
}

/** @param {string} key */
const stored = (key) => JSON.parse(localStorage.getItem(key) ?? "{}");

/** Storage may be switched off, full or spoilt. Memory then does its work.
 * @param {() => unknown} useStorage */
function ifPossible(useStorage) {
  try {
    useStorage();
  } catch {}
}

/** @param {string} key */
function load(key) {
  if (key.startsWith(PREFIX)) takeIn(key, stored(key));
  else if (key.startsWith(FORMAT) && stored(key).at < serverNow() - WEEK)
    localStorage.removeItem(key);
}

/** It held a whole sheet's work, without times. @param {string} key */
function loadFormat1(key) {
  const { unsaved = [], rule, ticks } = stored(key);
  for (const [part, value] of [...unsaved, ["rule", rule], ["ticks", ticks]])
    if (value != null && !kept.has(part)) keep(part, value);
  localStorage.removeItem(key);
}

ifPossible(() => {
  for (const key of Object.keys(localStorage)) ifPossible(() => load(key));
  loadFormat1(`sheet.1.${WHOSE}`);
});
