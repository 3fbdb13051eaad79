// What plain forms and buttons gain from a script, by their data attributes.

import { Refused } from "./api.js";
import { all } from "./dom.js";
import { feedFor } from "./feed.js";
import { confirm, toast } from "./notices.js";

/** @type {WeakSet<Element>} */
const busy = new WeakSet();

/** `data-confirm="Question?"` with an optional `data-detail`. @param {HTMLElement} button */
const agreed = async (button) =>
  !button.dataset.confirm ||
  confirm({
    title: button.dataset.confirm,
    text: button.dataset.detail,
    yes: button.textContent?.trim() ?? "",
  });

/** @param {unknown} error */
export function showRefusal(error) {
  if (!(error instanceof Refused)) throw error;
  toast(error.message);
}

/** `data-send="rounds/ID/pause"` with an optional `data-body` of JSON. @param {HTMLElement} button */
async function send(button) {
  const [kind, id, action] = (button.dataset.send ?? "").split("/");
  if (busy.has(button) || !(await agreed(button))) return;
  busy.add(button);
  await feedFor(`${kind}/${id}`)
    .send(action, JSON.parse(button.dataset.body ?? "{}"))
    .catch(showRefusal);
  busy.delete(button);
}

/** @type {Element | null} */
let confirmed = null;

/** @param {SubmitEvent} event */
async function onSubmit(event) {
  const { target: form, submitter: button } = event;
  if (!(form instanceof HTMLFormElement) || form.getAttribute("method") !== "post") return;
  if (event.defaultPrevented) return;
  if (busy.has(form)) return event.preventDefault(); // A double tap.
  if (button?.dataset.confirm && confirmed !== button) {
    event.preventDefault();
    if (!(await agreed(button))) return;
    confirmed = button;
    form.requestSubmit(button);
    confirmed = null;
    return;
  }
  busy.add(form);
  setTimeout(() => busy.delete(form), 2500); // A download leaves the page where it is.
}

export function enhanceForms() {
  document.addEventListener("submit", onSubmit);
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("[data-send], [data-print]");
    if (!(button instanceof HTMLElement)) return;
    if (button.dataset.send) send(button);
    else print();
  });
  for (const input of all("[data-time-zone]")) {
    input.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone);
  }
}
