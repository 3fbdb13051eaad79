// What both boards know about a match, whichever game it is.

import { shortcut } from "../../dom.js";
import { gettext } from "../../text.js";

/**
 * @typedef {import("../table.js").MatchView} Match
 * @typedef {import("../table.js").Table} Table
 */

export const EMPTY = ".";

/** A student is not named for what a bot does in their seat. @param {Match["players"][number]} player */
export const whoPlays = ({ name, ruling }) =>
  ruling ? gettext("Bot for %(name)s", { name }) : name;

/** Isolated as by `<bdi>`, to stand in a sentence. @param {Match} view @param {number} seat */
export const nameOf = (view, seat) => `\u2068${whoPlays(view.players[seat])}\u2069`;

/** @param {Match} view */
export const isOver = (view) => view.status === "finished";

/** Whether the viewer has a seat in a match that is running. @param {Match} view */
export const isPlaying = (view) =>
  view.status === "playing" && view.seat !== null && !view.resigned.includes(view.seat);

/** The moves of one kind that the viewer may send now. @param {Match} view @param {string} kind */
export const offered = (view, kind) =>
  isPlaying(view) ? view.moves.filter((move) => kind in move) : [];

/** What to say in place of a prompt, if play has stopped. @param {Match} view */
export function stoppedText(view) {
  if (view.status === "paused") return gettext("Paused");
  return isOver(view) ? gettext("The match is over.") : null;
}

/** Sends one move at a time, and redraws as it leaves and as it is answered.
 * @param {Table} table @param {() => void} redraw */
export function sender(table, redraw) {
  const outbox = {
    /** @type {Record<string, any> | null} */
    pending: null,
    /** @param {object} move */
    async send(move) {
      if (outbox.pending) return null;
      outbox.pending = move;
      redraw();
      try {
        return await table.send(move);
      } finally {
        outbox.pending = null;
        redraw();
      }
    },
  };
  return outbox;
}

/** Keys that work while the focus is on the board or its tools.
 * @param {HTMLElement} root @param {Record<string, () => void>} actions by lower-case key */
export function onKeys(root, actions) {
  root.addEventListener("keydown", (event) => {
    const act = actions[shortcut(event)];
    if (!act || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    event.preventDefault();
    act();
  });
}

/** Replaces the children only when `key` has changed, so that an animation plays once.
 * @param {HTMLElement} element @param {string} key @param {() => (Node | string)[]} children */
export function refill(element, key, children) {
  if (element.dataset.drawn === key) return;
  element.dataset.drawn = key;
  element.replaceChildren(...children());
}
