// The preview of a class list. The page stays put, so that the browser keeps the chosen file:
// the server keeps no copy, and reads it again after each correction.

import { all, byId, el } from "./dom.js";
import { announce } from "./notices.js";
import { gettext } from "./text.js";

const LARGEST = 5 * 1024 * 1024;

const form = /** @type {HTMLFormElement} */ (byId("list"));
const file = /** @type {HTMLInputElement} */ (byId("file"));
const text = /** @type {HTMLTextAreaElement} */ (byId("text"));
const preview = byId("preview");
let latest = 0;

/** @param {string} message */
const problem = (message) => [el("p", { class: "notice error", role: "alert" }, message)];

/** Only what the teacher changed is sent: the rest is detected afresh around it. */
function fields() {
  const data = new FormData(form);
  for (const control of all("[form]:not([data-corrected])", preview)) data.delete(control.id);
  if (!file.value && text.value.trim()) {
    // As a file, pasted text may be as large as one. The mark says that it is UTF-8.
    data.set("file", new Blob(["\ufeff", text.value]), "pasted.txt");
  }
  data.delete("text");
  return data;
}

async function fetchPreview() {
  if ((file.files?.[0]?.size ?? 0) > LARGEST) {
    return problem(gettext("The list is larger than 5 MB. Import one class at a time."));
  }
  try {
    const response = await fetch(location.href, { method: "POST", body: fields() });
    const fresh = new DOMParser()
      .parseFromString(await response.text(), "text/html")
      .getElementById("preview");
    return fresh
      ? [...fresh.childNodes]
      : problem(gettext("This page is out of date. Reload it and try again."));
  } catch {
    return problem(
      gettext("The list could not be sent. Check your connection, and choose the file again."),
    );
  }
}

/** @param {string} focusId */
async function show(focusId) {
  const turn = ++latest;
  preview.setAttribute("aria-busy", "true");
  preview.querySelector("#import button")?.setAttribute("disabled", "");
  const nodes = await fetchPreview();
  if (turn !== latest) return;
  const focused = preview.contains(document.activeElement) ? document.activeElement?.id : "";
  preview.replaceChildren(...nodes);
  preview.removeAttribute("aria-busy");
  (document.getElementById(focused || focusId) ?? preview).focus();
  const summary = document.getElementById("summary")?.textContent;
  byId("see").classList.toggle("primary", !summary);
  if (summary) announce(summary);
}

function startAfresh() {
  latest++;
  preview.replaceChildren();
  preview.removeAttribute("aria-busy");
  byId("see").classList.add("primary");
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  show("preview");
});
file.addEventListener("change", () => {
  startAfresh();
  if (file.value) show("preview");
});
text.addEventListener("input", () => {
  file.value = "";
  startAfresh();
});
preview.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  // Another worksheet has other columns.
  if (target.id === "sheet")
    for (const control of all("[form]", preview)) delete control.dataset.corrected;
  target.dataset.corrected = "";
  show(target.id);
});
