// Telling people things, and asking before something final.

import { byId, el } from "./dom.js";
import { gettext } from "./text.js";

/** @type {((dialog: HTMLDialogElement) => void) | undefined} */
let showModal;
if ("showModal" in el("dialog")) showModal = (dialog) => dialog.showModal();
else import("./modal.js").then((standIn) => (showModal = standIn.showModal), console.warn);

/** For screen readers only. @param {string} text */
export function announce(text) {
  const line = el("p", {}, text);
  byId("announcements").append(line);
  setTimeout(() => line.remove(), 8000);
}

/** @param {string} text @param {"error" | "success" | "warning" | "info"} [tone] */
export function toast(text, tone = "error") {
  const notice = el("p", { class: `notice ${tone}` }, text);
  byId("toast").replaceChildren(notice);
  setTimeout(() => notice.remove(), 6000);
}

/** Resolves to whether they agreed.
 * @param {{title: string, text?: string, yes: string, extra?: Node}} question
 * @returns {Promise<boolean>} */
export function confirm({ title, text, yes, extra }) {
  if (document.querySelector("dialog[open]")) return Promise.resolve(false);
  // The stand-in has not arrived, so the browser itself asks. Not at once: a form cannot be sent
  // again from within its own submit event.
  if (!showModal)
    return new Promise((later) => setTimeout(later)).then(() =>
      window.confirm(`${title}\n${text ?? ""}`),
    );
  const no = el("button", { class: "button", type: "button" }, gettext("Go back"));
  const dialog = el(
    "dialog",
    { "aria-labelledby": "question" },
    el(
      "form",
      { class: "stack" },
      el("h2", { id: "question" }, title),
      text ? el("p", {}, text) : null,
      extra,
      el("div", { class: "row" }, no, el("button", { class: "button primary" }, yes)),
    ),
  );
  no.addEventListener("click", () => dialog.close());
  let agreed = false;
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    agreed = true;
    dialog.close();
  });
  document.body.append(dialog);
  showModal(dialog);
  no.focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(agreed);
    });
  });
}
