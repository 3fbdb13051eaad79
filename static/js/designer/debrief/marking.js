// Marking written rules. A tap shows at once, and taps reach the server in the order made.

import { all, byId, setAttribute, setText, shortcut } from "../../dom.js";
import { sendTo } from "../../feed.js";
import { showRefusal } from "../../forms.js";
import { gettext, ngettext } from "../../text.js";

const DOUBLE_TAP = 400;

const list = byId("piles");
const piles = all(".pile", list);
/** What the server has. */
const saved = new Map(answersIn(list).map((answer) => [answer, markOf(answer)]));
let sending = Promise.resolve();
let unsent = 0;
/** @type {{button: Element | null, at: number}} */
let lastTap = { button: null, at: 0 };

/** @param {HTMLElement} part the list, a pile or one answer */
function answersIn(part) {
  return part.dataset.student ? [part] : all("[data-student]", part);
}

/** @param {HTMLElement} answer */
function markOf(answer) {
  return answer.dataset.marked ?? "";
}

/** @param {HTMLElement} part */
const buttonsOf = (part) => all(":scope > .marks > button", part);

/** @param {HTMLElement} part */
function drawButtons(part) {
  const marks = answersIn(part).map(markOf);
  for (const button of buttonsOf(part)) {
    const count = marks.filter((mark) => mark === button.getAttribute("value")).length;
    setAttribute(
      button,
      "aria-pressed",
      count === marks.length ? "true" : count ? "mixed" : "false",
    );
  }
}

/** @param {HTMLElement} pile */
function drawPile(pile) {
  const answers = answersIn(pile);
  for (const part of new Set([pile, ...answers])) drawButtons(part);
  pile.classList.toggle("done", answers.every(markOf));
  const apart = pile.querySelector(".apart");
  const differ = new Set(answers.map(markOf)).size > 1;
  if (apart) setText(apart, differ ? gettext("(not all marked alike)") : "");
}

function drawTally() {
  const left = [...saved.keys()].filter((answer) => !markOf(answer)).length;
  const done = unsent ? gettext("Saving…") : gettext("All marked.");
  const toMark = ngettext("%(count)s rule to mark", "%(count)s rules to mark", left);
  setText(byId("tally"), left ? toMark : done);
  setAttribute(byId("marked"), "value", `${1 - left / saved.size}`);
  byId("onward").classList.toggle("primary", !left);
}

/** @param {HTMLElement[]} answers of one pile @param {(answer: HTMLElement) => string} mark */
function show(answers, mark) {
  for (const answer of answers) answer.dataset.marked = mark(answer);
  drawPile(/** @type {HTMLElement} */ (answers[0].closest(".pile")));
  drawTally();
}

/** @param {HTMLElement[]} answers @param {string} mark */
function give(answers, mark) {
  const body = { students: answers.map((each) => each.dataset.student), rule_mark: mark || null };
  unsent++;
  show(answers, () => mark);
  sending = sending.then(async () => {
    try {
      await sendTo(`rounds/${list.dataset.round}/mark-rules`, body);
      for (const answer of answers) saved.set(answer, mark);
    } catch (error) {
      show(answers, (answer) => saved.get(answer) ?? "");
      showRefusal(error);
    }
    unsent--;
    drawTally();
  });
}

/** While some have no mark, those that were marked apart keep theirs.
 * @param {HTMLElement} part @param {string} mark */
function markPart(part, mark) {
  const answers = answersIn(part);
  const unmarked = answers.filter((answer) => !markOf(answer));
  give(unmarked.length ? unmarked : answers, mark);
}

list.addEventListener("click", ({ target, timeStamp }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const part = button?.closest("li");
  if (!button || !part) return;
  if (button === lastTap.button && timeStamp - lastTap.at < DOUBLE_TAP) return;
  lastTap = { button, at: timeStamp };
  if (button.getAttribute("aria-pressed") === "true") give(answersIn(part), "");
  else markPart(part, button.value);
});

const firstUnmarked = () => piles.find((pile) => !pile.classList.contains("done"));

document.addEventListener("keydown", (event) => {
  const { repeat, ctrlKey, metaKey, altKey } = event;
  const key = shortcut(event);
  if (!["1", "2", "3"].includes(key) || repeat || ctrlKey || metaKey || altKey) return;
  const part = /** @type {HTMLElement | null} */ (document.activeElement?.closest("#piles li"));
  const marking = part ?? firstUnmarked();
  if (!marking) return;
  markPart(marking, buttonsOf(marking)[Number(key) - 1].getAttribute("value") ?? "");
  const later = piles.slice(piles.findIndex((pile) => pile.contains(marking)));
  const next = later.find((pile) => !pile.classList.contains("done")) ?? firstUnmarked();
  (next ? buttonsOf(next)[0] : byId("onward")).focus();
});

addEventListener("beforeunload", (event) => {
  if (unsent) event.preventDefault();
});

piles.forEach(drawPile);
drawTally();
