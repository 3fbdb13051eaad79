// Stepping with one hand. A presenter's clicker sends Page Up and Page Down.

import { RIGHT_TO_LEFT } from "../../text.js";

const RIGHT = RIGHT_TO_LEFT ? -1 : 1;
/** @type {Record<string, number>} */
const STEPS = { ArrowRight: RIGHT, PageDown: 1, ArrowLeft: -RIGHT, PageUp: -1 };

/** @param {(by: number) => void} step */
export function stepByKeys(step) {
  document.addEventListener("keydown", (event) => {
    const held = event.altKey || event.ctrlKey || event.metaKey || event.repeat;
    const inField = event.target instanceof Element && event.target.matches("input, select");
    if (held || inField || !(event.key in STEPS)) return;
    event.preventDefault();
    step(STEPS[event.key]);
  });
}
