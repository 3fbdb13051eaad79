// The preview of a class list. The page stays put, so that the browser keeps the chosen file:
// the server keeps no copy, and reads it again after each correction.

import { all, byId, el } from "./dom.js";
import { morph } from "./morph.js";
import { announce, toast } from "./notices.js";
import { gettext } from "./text.js";

const LARGEST = 5 * 1024 * 1024;

const form = /** @type {HTMLFormElement} */ (byId("list"));
// A list that came from elsewhere has neither, and rides in the form.
const file = /** @type {HTMLInputElement | null} */ (form.querySelector("#file"));
const text = form.querySelector("textarea");
const preview = byId("preview");
let latest = 0;
/** By an entry's place on the list. @type {Record<string, {name?: string, taken?: boolean}>} */
let edits = {};

/** Only what the teacher changed is sent: the rest is detected afresh around it. */
function fields() {
  const data = new FormData(form);
  for (const control of all("[form]:not([data-corrected])", preview)) data.delete(control.id);
  if (!file?.value && text?.value.trim()) {
    // As a file, pasted text may be as large as one. The mark says that it is UTF-8.
    data.set("file", new Blob(["\ufeff", text.value]), "pasted.txt");
  }
  data.delete("text");
  for (const box of preview.querySelectorAll("input"))
    if (box.matches("[data-section]")) data.set(box.name, box.value);
  data.set("edits", JSON.stringify(edits));
  return data;
}

/** The new preview, or why there is none. @returns {Promise<HTMLElement | string>} */
async function fetchPreview() {
  if ((file?.files?.[0]?.size ?? 0) > LARGEST)
    return gettext("The list is larger than 5 MB. Import one class at a time.");
  try {
    const response = await fetch(location.href, { method: "POST", body: fields() });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return (
      page.getElementById("preview") ??
      gettext("This page is out of date. Reload it and try again.")
    );
  } catch {
    return gettext("The list could not be sent. Check your connection, and choose the file again.");
  }
}

/** @param {string} focusId */
async function show(focusId) {
  const turn = ++latest;
  preview.setAttribute("aria-busy", "true");
  preview.querySelector("#import button")?.setAttribute("disabled", "");
  const fresh = await fetchPreview();
  if (turn !== latest) return;
  const focused = preview.contains(document.activeElement) ? document.activeElement?.id : "";
  if (typeof fresh === "string")
    preview.replaceChildren(el("p", { class: "notice error", role: "alert" }, fresh));
  else preview.replaceChildren(...fresh.childNodes);
  preview.removeAttribute("aria-busy");
  (document.getElementById(focused || focusId) ?? preview).focus();
  sumUp();
}

/** The boxes are left alone, since the teacher may be typing in the next. */
async function showEdits() {
  if (preview.hasAttribute("aria-busy")) return show("preview");
  const turn = ++latest;
  const fresh = await fetchPreview();
  if (turn !== latest) return;
  if (typeof fresh === "string") return toast(fresh);
  for (const part of all("[data-follows-edits]", fresh)) morph(byId(part.id), part.childNodes);
  sumUp();
}

function sumUp() {
  const summary = document.getElementById("summary")?.textContent;
  document.getElementById("see")?.classList.toggle("primary", !summary);
  if (summary) announce(summary);
}

/** @param {HTMLInputElement} box an entry's tick or name */
function noteEdit(box) {
  const place = box.closest("li")?.dataset.place ?? "";
  const edit = box.type === "checkbox" ? { taken: box.checked } : { name: box.value };
  edits[place] = { ...edits[place], ...edit };
}

function startAfresh() {
  latest++;
  edits = {};
  preview.replaceChildren();
  preview.removeAttribute("aria-busy");
  byId("see").classList.add("primary");
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  show("preview");
});
file?.addEventListener("change", () => {
  startAfresh();
  if (file.value) show("preview");
});
text?.addEventListener("input", () => {
  if (file) file.value = "";
  startAfresh();
});
preview.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if (target instanceof HTMLInputElement && target.closest("[data-place]")) {
    noteEdit(target);
    showEdits();
    return;
  }
  if (target.matches("[data-section]")) {
    showEdits();
    return;
  }
  if (target.id === "sheet") {
    // Another worksheet has other columns and other people.
    for (const control of all("[form]", preview)) delete control.dataset.corrected;
    edits = {};
  }
  target.dataset.corrected = "";
  show(target.id);
});
// Enter after one class's name would import them all, before the next is named.
preview.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key !== "Enter" || !(target instanceof Element && target.matches("[data-section]"))) return;
  event.preventDefault();
  showEdits();
});
preview.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.id === "untick")) return;
  for (const tick of preview.querySelectorAll("[data-doubtful] [type=checkbox]")) {
    if (!(tick instanceof HTMLInputElement)) continue;
    tick.checked = false;
    noteEdit(tick);
  }
  showEdits();
});
// The import applies the edits itself, so it need not wait for their preview.
preview.addEventListener("submit", () =>
  byId("edits").setAttribute("value", JSON.stringify(edits)),
);
