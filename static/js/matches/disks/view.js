// The view of a match of Disks, and how its disks are drawn and named.

import { secondsUntil } from "../../clock.js";
import { el } from "../../dom.js";
import { gettext } from "../../text.js";

/**
 * @typedef {{id: string, grid: string[], dealt_after: number}} Card
 * @typedef {{seat: number, cell: string, colour: string, at: string, open_at: string}} Drop
 * @typedef {{seat: number, card: string, grid: string[], cells: string[], at: string, right: boolean}} Claim
 * @typedef {import("../pieces/match.js").Match & {
 *   phase: "dropping" | "last_claims", side: number, board: string[], cards: Card[], die: string | null,
 *   rolls: string[], supply: Record<string, number>, drops: Drop[], last_drop: Drop | null,
 *   won: Claim[][], last_claim: Claim | null, barred_until: string | null, closes_at: string | null,
 *   cards_to_win: number}} View
 */

/** @type {Record<string, string>} */
const COLOURS = {
  B: gettext("blue"),
  G: gettext("green"),
  P: gettext("pink"),
  Y: gettext("yellow"),
};

/** @param {string} colour */
export const disk = (colour) => el("span", { class: "disk", "data-colour": colour });

/** A face of the die, or a kind of disk, has one colour or two. @param {string} colours */
export const colourName = (colours) =>
  COLOURS[colours] ??
  gettext("%(one)s or %(other)s", { one: COLOURS[colours[0]], other: COLOURS[colours[1]] });

export const MARKS = { draw: disk, name: colourName };

/** @param {Card} card */
export const sizeOf = (card) => card.grid.join("").replace(/\./g, "").length;

/** Seconds to go, or 0 if the match's clock is not running. @param {View} view @param {string | null} moment */
export const secondsLeft = (view, moment) =>
  moment && view.status === "playing" ? secondsUntil(moment) : 0;

/** The drops whose head start still matters for one of these cards. @param {View} view @param {Card[]} [cards] */
export const headStarts = (view, cards = view.cards) =>
  view.drops
    .slice(Math.min(...cards.map((card) => card.dealt_after)))
    .filter((drop) => secondsLeft(view, drop.open_at));

/** Seconds until the viewer may claim with these disks. The newest of them decides.
 * @param {View} view @param {Card} card @param {Set<string>} cells */
export function secondsToWait(view, card, cells) {
  const newest = view.drops
    .slice(card.dealt_after)
    .filter((drop) => cells.has(drop.cell))
    .pop();
  return newest && newest.seat !== view.seat ? secondsLeft(view, newest.open_at) : 0;
}
