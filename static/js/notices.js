// Telling people things, and asking before something final.

import { byId, el } from "./dom.js";
import { gettext } from "./text.js";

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
  const no = el("button", { class: "button", type: "button" }, gettext("Go back"));
  const dialog = el(
    "dialog",
    { "aria-labelledby": "question" },
    el(
      "form",
      { method: "dialog", class: "stack" },
      el("h2", { id: "question" }, title),
      text ? el("p", {}, text) : null,
      extra,
      el("div", { class: "row" }, no, el("button", { class: "button primary", value: "yes" }, yes)),
    ),
  );
  no.addEventListener("click", () => dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  no.focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
