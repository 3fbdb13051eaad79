// What to do next, what just happened, and the buttons for it.

import { el, setText } from "../../dom.js";
import { announce } from "../../notices.js";

/** @param {string} label @param {() => void} onPress @param {string} [kind] */
export function actionButton(label, onPress, kind = "") {
  const button = el("button", { class: `button ${kind}`, type: "button", hidden: true }, label);
  button.addEventListener("click", onPress);
  return button;
}

/** @param {HTMLElement} grid */
export function focusGrid(grid) {
  const stop = grid.querySelector('[tabindex="0"]');
  if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
}

/** @param {HTMLElement[]} buttons all that it may ever offer
 * @param {HTMLElement} grid takes the focus from a button that goes away */
export function makePrompt(buttons, grid) {
  const next = el("p", { class: "prompt-next", "data-aloud": true });
  const note = el("p", { class: "prompt-note", "data-aloud": true });
  const aside = el("div", { class: "prompt-aside" });
  const words = el("div", { class: "prompt-words" }, next, note);
  const actions = el("div", { class: "prompt-actions" }, ...buttons);
  const element = el("div", { class: "prompt" }, aside, words, actions);

  /** @param {{next: string, note: string, urgent: boolean, offer: (HTMLElement | false)[]}} prompt */
  function draw(prompt) {
    if (next.textContent && next.textContent !== prompt.next) announce(prompt.next);
    setText(next, prompt.next);
    setText(note, prompt.note);
    element.classList.toggle("urgent", prompt.urgent);
    const focused = buttons.find((button) => button === document.activeElement);
    for (const button of buttons) button.hidden = !prompt.offer.includes(button);
    if (focused?.hidden) focusGrid(grid);
  }

  return { element, aside, draw };
}

/** A line of help that shows once someone uses the keyboard. @param {string} text */
export const keyHelp = (text) => el("p", { class: "key-help keyboard-only" }, text);
