// The Disks board. An empty hole drops a disk in its column, and a disk is pointed at for a claim.

import { el, setAttribute } from "../../dom.js";
import { markAt } from "../../grid.js";
import { announce, toast } from "../../notices.js";
import { gettext } from "../../text.js";
import { cardFace } from "../pieces/cards.js";
import { makeDie } from "../pieces/die.js";
import { EMPTY, isOver, isPlaying, offered, onKeys, refill, sender } from "../pieces/match.js";
import { actionButton, focusGrid, keyHelp, makePrompt } from "../pieces/prompt.js";
import { seatStrip } from "../pieces/seats.js";
import { makeFrame } from "./frame.js";
import { drawWon, makeClaimStand, makeSupply } from "./shelf.js";
import { colourName, disk, MARKS, secondsLeft, sizeOf } from "./view.js";
import { happenings, isNewClaim, nextStep, note } from "./words.js";

/** @typedef {import("./view.js").View} View */

// A claim stays on show until the next drop, and at least this long.
const CLAIM_SHOWN = 3500;
const TICK = 250;
// A tap on one's own disk this soon after it falls was still meant for the arrow.
const DOUBLE_TAP = 600;

/** @param {HTMLElement} root @param {import("../pieces/match.js").Table} table */
export function mount(root, table) {
  /** @type {View} */
  let view;
  /** @type {string | null} */
  let picked = null;
  /** @type {Set<string>} */
  const pointed = new Set();
  let side = 0;
  let claimSeenAt = Number.NEGATIVE_INFINITY;
  let droppedAt = Number.NEGATIVE_INFINITY;
  let ticker = 0;

  // A claim never waits behind a roll or a drop.
  const turns = sender(table, render);
  const claims = sender(table, render);

  const seats = seatStrip(() => null);
  const frame = makeFrame(press);
  const supply = makeSupply();
  const stands = [0, 1].map((index) => makeClaimStand(index, () => pick(index)));
  const die = makeDie(
    (face) => el("span", { class: "die-colours" }, ...[...face].map(disk)),
    colourName,
    roll,
  );
  const rollButton = actionButton(gettext("Roll the die"), roll, "primary");
  const sides = [0, 1].map((index) => actionButton("", () => chooseSide(index), "side"));
  const again = actionButton(gettext("Try again"), claimIfReady, "primary");
  const cancel = actionButton(gettext("Cancel"), stopPointing);
  const prompt = makePrompt([rollButton, ...sides, again, cancel], frame.grid);
  const shelf = el(
    "div",
    { class: "shelf" },
    supply.element,
    ...stands.map((each) => each.element),
    die.element,
  );
  const keys = keyHelp(
    gettext(
      "Keys: arrows and Enter on the board, R rolls, F flips the disk, 1 and 2 claim, Esc cancels.",
    ),
  );
  const play = el(
    "div",
    { class: "play disks" },
    seats.element,
    shelf,
    frame.element,
    prompt.element,
    keys,
  );
  root.replaceChildren(play);
  onKeys(play, {
    r: roll,
    f: () => chooseSide(1 - side),
    1: () => pick(0),
    2: () => pick(1),
    escape: stopPointing,
  });

  const pickedCard = () => view.cards.find((card) => card.id === picked);
  const inHand = () => view.die?.[side] ?? view.die ?? "";

  function roll() {
    if (!offered(view, "roll").length) return;
    if (!picked) pointed.clear();
    turns.send({ roll: true });
  }

  /** @param {number} index */
  function chooseSide(index) {
    if (!offered(view, "drop").length) return;
    side = index;
    announce(gettext("%(colour)s faces you.", { colour: colourName(inHand()) }));
    render();
  }

  /** @param {string} cell */
  const isSecondTap = (cell) =>
    !picked &&
    !pointed.size &&
    cell === view.last_drop?.cell &&
    performance.now() - droppedAt < DOUBLE_TAP;

  /** @param {string} cell */
  function press(cell) {
    if (!isPlaying(view) || isSecondTap(cell)) return;
    if (markAt(view.board, cell) !== EMPTY) point(cell);
    else if (picked) toast(gettext("Tap disks for your claim, or tap Cancel."), "info");
    else if (pointed.size) stopPointing();
    else if (offered(view, "drop").length) turns.send({ drop: cell[0], colour: inHand() });
    else if (offered(view, "roll").length) toast(gettext("Roll the die first."), "info");
  }

  /** @param {string} cell */
  function point(cell) {
    if (claims.pending) return;
    if (!pointed.delete(cell)) pointed.add(cell);
    render();
    claimIfReady();
  }

  /** @param {number} index */
  function pick(index) {
    if (!isPlaying(view) || claims.pending || secondsLeft(view, view.barred_until)) return;
    const { id } = view.cards[index];
    if (picked === id) return stopPointing();
    picked = id;
    render();
    focusGrid(frame.grid);
    claimIfReady();
  }

  function isReady() {
    const card = pickedCard();
    return card !== undefined && sizeOf(card) === pointed.size;
  }

  /** A claim that came too early keeps its disks, to be tried again. */
  async function claimIfReady() {
    if (isReady() && (await claims.send({ claim: picked, cells: [...pointed] }))) stopPointing();
  }

  function stopPointing() {
    picked = null;
    pointed.clear();
    render();
  }

  function claimOnShow() {
    const { last_claim: claim, last_drop: drop } = view;
    if (!claim || picked || pointed.size || (isOver(view) && !claim.right)) return null;
    const isLatest = !drop || new Date(claim.at) >= new Date(drop.at);
    return isLatest || performance.now() - claimSeenAt < CLAIM_SHOWN ? claim : null;
  }

  /** @param {View | null} [before] the view that this one has just replaced */
  function render(before = null) {
    // Before drawing, or a wait that ended meanwhile would stay on the screen for good.
    clearTimeout(ticker);
    const counting = [view.barred_until, view.closes_at, view.last_drop?.open_at ?? null];
    if (
      counting.some((moment) => secondsLeft(view, moment)) ||
      performance.now() - claimSeenAt < CLAIM_SHOWN
    ) {
      ticker = window.setTimeout(() => render(), TICK);
    }

    const card = pickedCard();
    const pointing = Boolean(card) || pointed.size > 0;
    const columns = pointing ? [] : [...new Set(offered(view, "drop").map((move) => move.drop))];
    // Rolling lets go of any disks that were pointed at, so it takes the place of Cancel.
    const mayRoll = !card && offered(view, "roll").length > 0;
    const claim = claimOnShow();
    const closing = secondsLeft(view, view.closes_at);

    for (const [seat, detail] of seats.draw(view, view.phase === "dropping").entries())
      drawWon(detail, view, seat);
    play.classList.toggle("over", isOver(view));
    supply.draw(view);
    for (const stand of stands) stand.draw(view, picked);
    const thrown = Boolean(before && view.die && (!before.die || before.turn !== view.turn));
    die.draw({
      rolls: view.rolls,
      thrown,
      spent: !view.die,
      shaking: Boolean(turns.pending?.roll),
    });
    frame.draw(
      view,
      { columns, colour: inHand(), dropping: turns.pending?.drop, pointed, claim },
      before,
    );

    const choice = columns.length > 0 && view.die?.length === 2 ? [...view.die] : [];
    choice.forEach((colour, index) => {
      refill(sides[index], colour, () => [disk(colour)]);
      setAttribute(sides[index], "aria-label", colourName(colour));
      setAttribute(sides[index], "aria-pressed", `${index === side}`);
    });
    refill(prompt.aside, `${closing} ${claim?.card}`, () => {
      if (closing) return [el("b", { class: "countdown", role: "timer" }, closing)];
      return claim ? [cardFace(claim.grid, MARKS)] : [];
    });
    prompt.draw({
      next: claims.pending ? gettext("Claiming…") : nextStep(view, { card, pointed }),
      note: note(view, { card, pointed }, claim),
      urgent: isPlaying(view) && (pointing || view.moves.length > 0 || closing > 0),
      offer: [
        mayRoll && rollButton,
        ...sides.slice(0, choice.length),
        isReady() && !claims.pending && again,
        pointing && !mayRoll && cancel,
      ],
    });
  }

  /** @param {View} latest @param {View | null} before */
  return function draw(latest, before) {
    view = latest;
    if (!view.die) side = 0;
    if (before && view.drops.length > before.drops.length && view.last_drop?.seat === view.seat)
      droppedAt = performance.now();
    if (!isPlaying(view) || (picked && !pickedCard())) {
      picked = null;
      pointed.clear();
    }
    if (before && isNewClaim(view, before)) {
      const isForwards = view.drops.length >= before.drops.length;
      claimSeenAt = isForwards ? performance.now() : Number.NEGATIVE_INFINITY;
    }
    if (before) for (const line of happenings(view, before)) announce(line);
    render(before);
  };
}
