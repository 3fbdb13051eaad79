// What plain forms and buttons gain from a script, by their data attributes.

import { call, fetchSoon, Refused } from "./api.js";
import { all, el } from "./dom.js";
import { sendTo } from "./feed.js";
import { confirm, toast } from "./notices.js";
import { gettext } from "./text.js";

/** @type {WeakSet<Element>} */
const busy = new WeakSet();

/** `data-confirm="Question?"`, with an optional `data-yes`, and a `data-detail` or the route of
 * some `data-warnings`. @param {HTMLElement} button */
async function agreed({ dataset, textContent }) {
  if (!dataset.confirm) return true;
  const told = dataset.warnings && (await call(dataset.warnings).catch(() => null));
  const lines = told?.warnings.map((/** @type {string} */ line) => el("p", {}, line));
  return confirm({
    title: dataset.confirm,
    text: dataset.detail,
    extra: lines && el("div", { class: "stack-s" }, ...lines),
    yes: dataset.yes ?? textContent?.trim() ?? "",
  });
}

/** @param {string} whoIsBusy empty if nobody is */
const mayCall = async (whoIsBusy) =>
  !whoIsBusy ||
  confirm({ title: gettext("Interrupt them?"), text: whoIsBusy, yes: gettext("Yes, go ahead") });

/** @param {unknown} error */
export function showRefusal(error) {
  if (!(error instanceof Refused)) throw error;
  toast(error.message);
}

/** An action that starts or resumes something. The teacher is first told who is busy.
 * Resolves to whether it was done. @param {string} address @param {object} body */
export async function sendCalling(address, body) {
  try {
    await sendTo(address, { ...body, suspend_others: true, ask_who_is_busy: true });
  } catch (error) {
    if (!(error instanceof Refused && error.code === "busy")) throw error;
    if (!(await mayCall(error.message))) return false;
    await sendTo(address, { ...body, suspend_others: true });
  }
  return true;
}

/** An action that may leave a game unable to go on. If it would, the teacher is asked first.
 * @param {string} address @param {object} body
 * @param {(address: string, body: object) => Promise<unknown>} [deliver] */
export async function sendMayEnd(address, body, deliver = sendTo) {
  try {
    return await deliver(address, { ...body, ask_before_ending: true });
  } catch (error) {
    if (!(error instanceof Refused && error.code === "would_end")) throw error;
    const question = { title: gettext("End the game?"), yes: gettext("Yes, end it") };
    return (await confirm({ ...question, text: error.message })) && deliver(address, body);
  }
}

/** `data-send="rounds/ID/pause"`, with an optional `data-body` of JSON, and `data-calls` if it
 * calls students or `data-may-end` if it may end a game. @param {HTMLElement} button */
async function send(button) {
  if (busy.has(button)) return;
  busy.add(button);
  const { send: address = "", body = "{}", calls, mayEnd } = button.dataset;
  const deliver = calls !== undefined ? sendCalling : mayEnd !== undefined ? sendMayEnd : sendTo;
  if (await agreed(button)) await deliver(address, JSON.parse(body)).catch(showRefusal);
  busy.delete(button);
}

/** Whatever else is wrong with the form is shown when it is sent in earnest.
 * @param {HTMLFormElement} form @param {HTMLElement} button @returns {Promise<string>} */
async function whoIsBusy(form, button) {
  const body = new FormData(form);
  body.set(button.getAttribute("name") ?? "button", button.getAttribute("value") ?? "");
  body.set("ask_who_is_busy", "yes");
  const answer = fetchSoon(form.action, { method: "POST", body, redirect: "manual" });
  return (await answer.then((response) => response.json()).catch(() => null))?.message ?? "";
}

/** @type {Element | null} */
let confirmed = null;

/** @param {SubmitEvent} event */
async function onSubmit(event) {
  const { target: form, submitter: button } = event;
  if (!(form instanceof HTMLFormElement) || form.getAttribute("method") !== "post") return;
  if (event.defaultPrevented) return;
  if (busy.has(form)) return event.preventDefault(); // A double tap.
  const calls = button?.hasAttribute("data-calls");
  if (button && (calls || button.dataset.confirm) && confirmed !== button) {
    event.preventDefault();
    busy.add(form);
    const yes = await (calls ? mayCall(await whoIsBusy(form, button)) : agreed(button));
    busy.delete(form);
    if (!yes) return;
    confirmed = button;
    button.click();
    confirmed = null;
    return;
  }
  busy.add(form);
  setTimeout(() => busy.delete(form), 2500); // A download leaves the page where it is.
}

/** Safari before 15.4 does not say which button sent a form. This cannot wait for a download,
 * or a button that destroys something could skip its question. */
function nameSubmitters() {
  /** @type {HTMLButtonElement | null} */
  let pressed = null;
  const note = (/** @type {Event} */ { target }) => {
    pressed = target instanceof Element ? target.closest("button") : null;
  };
  const name = (/** @type {SubmitEvent} */ event) => {
    if (!event.submitter && pressed?.form === event.target)
      Object.defineProperty(event, "submitter", { value: pressed });
  };
  document.addEventListener("click", note, true);
  document.addEventListener("submit", name, true);
}

/** An open `details.menu` closes on Escape, or on a tap anywhere else. */
function closeMenus() {
  /** @param {Event} event */
  function close(event) {
    const escaped = event instanceof KeyboardEvent && event.key === "Escape";
    for (const menu of all(".menu[open]")) {
      const inside = event.target instanceof Node && menu.contains(event.target);
      if (escaped || (event.type === "click" && !inside)) menu.removeAttribute("open");
      if (escaped && inside) menu.querySelector("summary")?.focus();
    }
  }
  document.addEventListener("click", close);
  document.addEventListener("keydown", close);
}

export function enhanceForms() {
  nameSubmitters();
  closeMenus();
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
