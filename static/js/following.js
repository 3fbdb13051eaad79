// A student's screen goes to where the class says that they should be, and shows what they
// are being asked.

import { csrfToken } from "./api.js";
import { byId, el } from "./dom.js";
import { feedFor } from "./feed.js";
import { goTo } from "./leaving.js";
import { morph } from "./morph.js";
import { gettext } from "./text.js";

/**
 * @typedef {{id: string, text: string, answers: {label: string, url: string, reply: string}[]}} Offer
 * @typedef {{id: string, version: number, activities: {id: string, url: string}[],
 *   here: string | null, called_at: string | null, offers: Offer[]}} ClassView
 */

const page = document.body.dataset;
// The last call that this device answered. Having been there, a student may look at other pages.
const ANSWERED = `answered.1.${page.viewer}`;

// An activity that this tab left for a while, and goes back to when it is over.
const AWAITED = `awaited.1.${page.viewer}`;

/** @param {ClassView} view */
const calledAt = (view) => (view.called_at ? Date.parse(view.called_at) : 0);

/** @param {ClassView} first */
function lastAnswered(first) {
  try {
    return Number(localStorage.getItem(ANSWERED));
  } catch {
    return calledAt(first); // Storage is switched off, so only new calls are followed.
  }
}

/** @param {number} call */
function noteAnswered(call) {
  try {
    if (call > Number(localStorage.getItem(ANSWERED))) localStorage.setItem(ANSWERED, `${call}`);
  } catch {
    // As above.
  }
}

/** From the page of an activity whose end the student should not miss. @param {string} id */
export function comeBackTo(id) {
  try {
    sessionStorage.setItem(AWAITED, JSON.stringify({ id, url: location.pathname }));
  } catch {
    // As above.
  }
}

/** @param {ClassView} view */
function comeBackIfOver({ activities, here }) {
  try {
    const awaited = JSON.parse(sessionStorage.getItem(AWAITED) ?? "null");
    if (!awaited || activities.some(({ id }) => id === awaited.id)) return;
    sessionStorage.removeItem(AWAITED);
    if (!here && awaited.id !== page.activity) goTo(awaited.url);
  } catch {
    // As above.
  }
}

/** @param {Offer} offer */
function offerNotice({ id, text, answers }) {
  const buttons = answers.map(({ label, url, reply }) => {
    const look = reply === "accepted" ? "button primary" : "button";
    return el("button", { class: look, formaction: url, name: "reply", value: reply }, label);
  });
  return el(
    "form",
    { id: `offer-${id}`, class: "notice spread", method: "post" },
    el("input", { type: "hidden", name: "csrfmiddlewaretoken", value: csrfToken() }),
    el("p", { class: "grow" }, text),
    el("div", { class: "row" }, ...buttons),
  );
}

/** @param {boolean} playing */
function guardSignOut(playing) {
  const dataset = document.getElementById("sign-out")?.dataset ?? {}; // A tablet has none.
  dataset.confirm = playing ? gettext("Leave in the middle of a game?") : "";
  dataset.detail = gettext("To come back, you will need your personal code.");
  dataset.yes = gettext("Yes, sign out");
}

/** @param {ClassView} first */
export function followClass(first) {
  let answered = page.behind === undefined ? lastAnswered(first) : 0;
  feedFor(`classes/${first.id}`, first).watch((/** @type {ClassView} */ view) => {
    const here = view.activities.find((activity) => activity.id === view.here);
    if (here?.id === page.activity) noteAnswered(calledAt(view));
    else if (here && calledAt(view) > answered) goTo(here.url);
    answered = Math.max(answered, calledAt(view));
    comeBackIfOver(view);
    guardSignOut(Boolean(here));
    // A match's own page has its rematch in its banner.
    morph(byId("offers"), view.offers.filter(({ id }) => id !== page.activity).map(offerNotice));
  });
}
