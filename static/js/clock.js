// The server's time. A school device's own clock may be hours out, and may jump.

import { all, setText } from "./dom.js";
import { announce } from "./notices.js";
import { gettext, ngettext } from "./text.js";

const SLOWEST_ANSWER = 10_000;

// `performance.now` is the one clock that nobody can set. It may stop while a device sleeps, so
// every answer from the server sets it right.
let offset = Number(document.body.dataset.now) * 1000 - performance.now();

/** In milliseconds. */
export const serverNow = () => performance.now() + offset;

/** @param {number} now when the server sent something that has just arrived, in milliseconds */
export function setServerNow(now) {
  // A slow network makes the time seem earlier than it is, and never later.
  if (now > serverNow() || now < serverNow() - SLOWEST_ANSWER) offset = now - performance.now();
}

/** @param {string} deadline */
export const secondsUntil = (deadline) =>
  Math.max(0, Math.ceil((Date.parse(deadline) - serverNow()) / 1000));

/** @param {number} seconds */
function clockText(seconds) {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 48 * 60)
    return ngettext("%(count)s day", "%(count)s days", Math.floor(minutes / 1440));
  if (minutes >= 100)
    return ngettext("%(count)s hour", "%(count)s hours", Math.round(minutes / 60));
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Count down to a deadline, or stand still at `frozen` seconds.
 * @param {HTMLElement} clock @param {string | null} deadline @param {number | null} [frozen] */
export function setClock(clock, deadline, frozen = null) {
  clock.hidden = !deadline && frozen === null;
  delete clock.dataset.deadline;
  if (frozen !== null) setText(clock, clockText(frozen));
  else if (deadline) clock.dataset.deadline = deadline;
  tick();
}

function tick() {
  for (const clock of all("[data-deadline]")) {
    const left = secondsUntil(clock.dataset.deadline ?? "");
    if (left === 30 && clock.textContent === clockText(31)) announce(gettext("30 seconds left."));
    clock.classList.toggle("low", left <= 30);
    setText(clock, clockText(left));
  }
}

tick();
setInterval(tick, 250);
