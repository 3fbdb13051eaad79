// The Dominoes board. A tap places a token while the board fills, and points at one afterwards.

import { el, setText, setUsable } from "../../dom.js";
import { markAt } from "../../grid.js";
import { announce, confirm, toast } from "../../notices.js";
import { gettext } from "../../text.js";
import { makeDie } from "../pieces/die.js";
import { isOver, isPlaying, offered, onKeys, sender } from "../pieces/match.js";
import { actionButton, keyHelp, makePrompt } from "../pieces/prompt.js";
import { seatStrip } from "../pieces/seats.js";
import { makeReview } from "./review.js";
import { makeCards } from "./shelf.js";
import { makeSpaces } from "./spaces.js";
import { GROUP_SIZE, pips, token } from "./view.js";
import { happenings, isNewRoll, nextStep, note } from "./words.js";

/** @typedef {import("./view.js").View} View */

// Safari before 15.4 lacks the first, but gives no focus to a button that is tapped.
const BY_KEYBOARD = CSS.supports("selector(:focus-visible)") ? ":focus-visible" : ":focus";

/** @param {View} view @param {number} seat */
function seatDetail(view, seat) {
  if (view.winners.includes(seat)) return gettext("winner");
  if (view.resigned.includes(seat)) return gettext("resigned");
  if (isOver(view)) return "";
  if (view.phase === "filling") return gettext("%(count)s left", { count: view.in_hand[seat] });
  return view.done.includes(seat) ? gettext("done") : gettext("lifting");
}

/** @param {HTMLElement} root @param {import("../pieces/match.js").Table} table */
export function mount(root, table) {
  /** @type {View} */
  let view;
  /** @type {ReturnType<typeof makeCards> | undefined} */
  let cards;
  /** @type {Set<string>} */
  const pointed = new Set();
  /** @type {string[]} */
  let hinted = [];
  /** @type {number | null} */
  let chosen = null;

  const moves = sender(table, render);
  const seats = seatStrip(token);
  const spaces = makeSpaces(press);
  const die = makeDie(pips, (face) => face, roll);
  const review = makeReview((seat) => {
    chosen = seat;
    render();
  });
  const rollButton = actionButton(gettext("Roll the die"), roll, "primary");
  const rollInstead = actionButton(gettext("Roll instead"), roll);
  const liftButton = actionButton(gettext("Lift"), lift, "primary");
  const hintButton = actionButton(gettext("Hint"), hint);
  const doneButton = actionButton(gettext("I’m done"), finish);
  const prompt = makePrompt(
    [rollButton, rollInstead, liftButton, hintButton, doneButton],
    spaces.grid,
  );
  const shelf = el("div", { class: "shelf" }, die.element);
  const keys = keyHelp(
    gettext(
      "Keys: arrows and Enter on the board, R rolls, N finds a lit space, C covers your card, L lifts, Esc clears.",
    ),
  );
  const play = el(
    "div",
    { class: "play dominoes" },
    seats.element,
    shelf,
    spaces.element,
    prompt.element,
    keys,
  );
  prompt.element.append(review.element);
  root.replaceChildren(play);
  onKeys(play, {
    r: roll,
    n: () => spaces.focusNext(legal()),
    c: () => cards?.toggleCover(),
    l: lift,
    escape: clear,
  });

  const legal = () => offered(view, "fill").map((move) => `${move.fill}`);
  const isLifter = () => offered(view, "done").length > 0;
  /** A player may line a group up while waiting for their turn. */
  const mayPoint = () =>
    isPlaying(view) && view.phase === "lifting" && !view.done.includes(view.seat ?? -1);

  async function roll() {
    if (!offered(view, "roll").length || !(await moves.send({ roll: true }))) return;
    if (play.querySelector(BY_KEYBOARD)) spaces.focusNext(legal());
  }

  /** @param {string} cell */
  function press(cell) {
    if (mayPoint()) point(cell);
    else if (legal().includes(cell)) moves.send({ fill: cell });
    else if (legal().length) toast(gettext("Choose one of the lit spaces."), "info");
    else if (offered(view, "roll").length) toast(gettext("Roll the die first."), "info");
  }

  /** @param {string} cell */
  function point(cell) {
    if (moves.pending) return;
    if (pointed.has(cell)) pointed.delete(cell);
    else if (markAt(view.tokens, cell) !== `${view.seat}`)
      toast(gettext("Choose your own tokens."), "info");
    else if (pointed.size < GROUP_SIZE) pointed.add(cell);
    else toast(gettext("You have four. Tap one again to let it go."), "info");
    render();
  }

  function clear() {
    pointed.clear();
    hinted = [];
    render();
  }

  async function lift() {
    if (!isLifter()) return;
    if (pointed.size < GROUP_SIZE) toast(gettext("Tap four of your tokens first."), "info");
    else if (await moves.send({ lift: [...pointed] })) clear();
  }

  async function hint() {
    const cells = await table.hint();
    if (!cells || !isLifter()) return;
    hinted = cells;
    announce(gettext("Look at %(cells)s.", { cells: cells.join(", ") }));
    render();
  }

  async function finish() {
    const sure = await confirm({
      title: gettext("Finished lifting?"),
      text: gettext("You cannot lift any more groups after this."),
      yes: gettext("I’m done"),
    });
    if (sure && isLifter()) moves.send({ done: true });
  }

  /** @param {View | null} [before] the view that this one has just replaced */
  function render(before = null) {
    const reviewed = view.best ? (chosen ?? view.seat ?? view.winners[0] ?? 0) : null;
    const canRoll = offered(view, "roll").length > 0;
    play.dataset.phase = view.phase;
    play.classList.toggle("over", isOver(view));
    for (const [seat, detail] of seats.draw(view).entries())
      setText(detail, seatDetail(view, seat));
    cards?.draw(view);
    die.element.hidden = view.phase === "lifting";
    die.draw({
      rolls: view.rolls.map(String),
      thrown: before !== null && view.rolls.length > 0 && isNewRoll(view, before),
      spent: view.must_roll,
      shaking: Boolean(moves.pending?.roll),
    });
    spaces.draw(view, { legal: legal(), filling: moves.pending?.fill, pointed, hinted, reviewed });
    review.draw(view, reviewed);
    setUsable(liftButton, pointed.size === GROUP_SIZE);
    prompt.draw({
      next: nextStep(view, pointed.size, reviewed),
      note: note(view, pointed.size, reviewed),
      urgent: isPlaying(view) && view.moves.length > 0,
      offer: isLifter()
        ? [liftButton, view.hints && hintButton, doneButton]
        : [canRoll && (view.must_roll ? rollButton : rollInstead)],
    });
  }

  /** @param {View} latest @param {View | null} before */
  return function draw(latest, before) {
    view = latest;
    if (!cards) {
      cards = makeCards(view, render);
      shelf.prepend(...cards.elements);
    }
    if (!mayPoint()) {
      pointed.clear();
      hinted = [];
    }
    if (before) for (const line of happenings(view, before)) announce(line);
    render(before);
  };
}
