// Stands in for `showModal` in Safari before 15.4. No other browser loads this.

import { all, el } from "./dom.js";

const COVER = "position: fixed; inset: 0; z-index: 20; display: flex; background: #10152499";
const BOX = "position: static; margin: auto; max-height: 90%; overflow: auto";

/** Also gives it a `close` that sends the event. @param {HTMLElement} dialog */
export function showModal(dialog) {
  const opener = document.activeElement;
  const cover = el("div");
  cover.style.cssText = COVER;
  dialog.style.cssText = BOX;
  dialog.setAttribute("open", "");
  dialog.setAttribute("role", "dialog");
  dialog.setAttribute("aria-modal", "true");
  dialog.replaceWith(cover);
  cover.append(dialog);

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Escape") close();
    if (event.key !== "Tab") return;
    event.preventDefault();
    const stops = all("a[href], button, input, select, textarea", dialog);
    const here = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    stops[(here + (event.shiftKey ? stops.length - 1 : 1)) % stops.length].focus();
  }

  function close() {
    document.removeEventListener("keydown", onKey);
    cover.remove();
    if (opener instanceof HTMLElement) opener.focus();
    dialog.dispatchEvent(new Event("close"));
  }

  document.addEventListener("keydown", onKey);
  Object.assign(dialog, { close });
}
