// The teacher's and the projector's screen of all tables: follows each game on it.

import { all, byId } from "../../dom.js";
import { feedFor } from "../../feed.js";
import { showRefusal } from "../../forms.js";
import { announce, toast } from "../../notices.js";
import { refreshRegions } from "../../regions.js";
import { gettext } from "../../text.js";

// A browser allows only so many sockets. A larger room is fetched every few seconds instead.
const MOST_FOLLOWED = 24;
const POLL = 3000;
const PROGRESS_EVERY = 1500;

/** @typedef {{title: string, status: string, seats: object[]}} GameView */

/** @type {Set<string>} */
const followed = new Set();
let progressTimer = 0;

/** Everything but the counts of cells, which change with every tap. @param {GameView} game */
const outline = (game) =>
  JSON.stringify(game, (key, value) =>
    ["version", "asked", "filled"].includes(key) ? undefined : value,
  );

/** @param {GameView} game @param {GameView | null} before */
function onChange(game, before) {
  if (before && game.status !== before.status && game.status === "finished") {
    announce(gettext("%(table)s has finished.", { table: game.title }));
  }
  if (!before || outline(game) !== outline(before) || !progressTimer) refreshRegions();
  progressTimer ||= window.setTimeout(() => {
    progressTimer = 0;
    refreshRegions();
  }, PROGRESS_EVERY);
}

function followTables() {
  for (const { dataset } of all("[data-game]")) {
    if (!dataset.game || followed.has(dataset.game) || followed.size >= MOST_FOLLOWED) continue;
    followed.add(dataset.game);
    feedFor(`games/${dataset.game}`).watch(onChange);
  }
}

/** @param {SubmitEvent} event */
function seat(event) {
  if (!(event.target instanceof Element) || event.target.id !== "seating") return;
  event.preventDefault();
  const chosen = (/** @type {string} */ id) => /** @type {HTMLSelectElement} */ (byId(id)).value;
  feedFor(`games/${chosen("destination")}`)
    .send("seat", JSON.parse(chosen("newcomer")))
    .then(() => toast(gettext("Seated."), "success"), showRefusal);
}

followTables();
document.addEventListener("regions", followTables);
document.addEventListener("submit", seat);
setInterval(() => followed.size >= MOST_FOLLOWED && refreshRegions(), POLL);
