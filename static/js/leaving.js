// Moving to another page by itself, once this one has sent what the server lacks.

import { pause } from "./api.js";

const LONGEST_WAIT = 5000;

/** @type {(() => Promise<unknown>)[]} */
const duties = [];
let leaving = false;
let goingUntil = 0;

/** Then the page need not be kept fresh. */
export const isLeaving = () => performance.now() < goingUntil;

/** @param {() => Promise<unknown>} duty */
export const beforeLeaving = (duty) => duties.push(duty);

/** @param {string} url */
export async function goTo(url) {
  goingUntil = performance.now() + LONGEST_WAIT;
  // Until then, the page's other scripts may have yet to say what they are waiting for.
  if (document.readyState !== "complete")
    await new Promise((loaded) => window.addEventListener("load", loaded));
  await Promise.race([Promise.allSettled(duties.map((duty) => duty())), pause(LONGEST_WAIT)]);
  if (!leaving) location.assign(url);
}

/** Unless something has been typed, which would be lost. */
export function loadAgain() {
  const fields = document.querySelectorAll("textarea, input");
  const isTypedIn = (/** @type {any} */ field) =>
    field.type.startsWith("text") && field.offsetParent && field.value !== field.defaultValue;
  if (![...fields].some(isTypedIn)) goTo(location.pathname + location.search);
}

// The page is already on its way somewhere, perhaps after "Not you?".
window.addEventListener("beforeunload", () => {
  leaving = true;
  setTimeout(() => (leaving = false), 3000);
});
