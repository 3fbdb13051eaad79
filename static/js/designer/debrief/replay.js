// Stepping through a sheet's questions, all of which are on the page.

import { all, setUsable } from "../../dom.js";
import { announce } from "../../notices.js";
import { refreshRegions } from "../../regions.js";
import { stepByKeys } from "./keys.js";

const ASK_AGAIN = 1000;

const slider = /** @type {HTMLInputElement | null} */ (document.getElementById("step"));
let shown = 0;

/** @param {number} step @returns {HTMLElement} its frame */
function show(step) {
  const frames = all("[data-frame]");
  shown = Math.max(0, Math.min(step, frames.length - 1));
  frames.forEach((frame, index) => {
    frame.hidden = index !== shown;
  });
  for (const button of all("#back")) setUsable(button, shown > 0);
  for (const button of all("#next")) setUsable(button, shown < frames.length - 1);
  for (const button of all("[data-step]")) {
    const leadsHere = Number(button.dataset.step) === shown;
    if (leadsHere && button === document.activeElement) slider?.focus({ preventScroll: true });
    button.hidden = leadsHere;
  }
  if (slider) slider.value = `${shown}`;
  slider?.setAttribute("aria-valuetext", frames[shown].querySelector("h2")?.textContent ?? "");
  return frames[shown];
}

/** @param {number} step */
function go(step) {
  const words = all(".words > :not(details)", show(step));
  announce(words.map((part) => part.textContent).join(" "));
}

function waitForCoach() {
  show(shown);
  if (document.getElementById("thinking")) setTimeout(refreshRegions, ASK_AGAIN);
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("#back, #next, [data-step]");
  if (!(button instanceof HTMLElement)) return;
  if (!button.dataset.step) return go(shown + (button.id === "next" ? 1 : -1));
  go(Number(button.dataset.step));
  slider?.scrollIntoView({ block: "nearest" });
});
slider?.addEventListener("input", () => show(slider.valueAsNumber));
stepByKeys((by) => go(shown + by));
document.addEventListener("regions", waitForCoach);
waitForCoach();
