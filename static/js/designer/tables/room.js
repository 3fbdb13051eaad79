// The teacher's screen of all tables.

import { byId } from "../../dom.js";
import { feedFor } from "../../feed.js";
import { sendCalling, sendMayEnd, showRefusal } from "../../forms.js";
import { announce, toast } from "../../notices.js";
import { gettext } from "../../text.js";

/** @param {{unfinished: string[]}} view @param {{unfinished: string[]} | null} before */
function announceFinished(view, before) {
  for (const table of before?.unfinished ?? [])
    if (!view.unfinished.includes(table)) announce(gettext("%(table)s has finished.", { table }));
}

/** @param {SubmitEvent} event */
function seat(event) {
  if (!(event.target instanceof Element) || event.target.id !== "seating") return;
  event.preventDefault();
  const chosen = (/** @type {string} */ id) => /** @type {HTMLSelectElement} */ (byId(id)).value;
  sendMayEnd(
    `games/${chosen("destination")}/seat`,
    JSON.parse(chosen("newcomer")),
    sendCalling,
  ).then((done) => done && toast(gettext("Seated."), "success"), showRefusal);
}

feedFor(`tables/${document.body.dataset.class}`).watch(announceFinished);
document.addEventListener("submit", seat);
