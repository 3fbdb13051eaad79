// A student's page for a round: their sheet, or the Designer's seat, and then the marks.

import { byId, el, setText } from "../../dom.js";
import { morph } from "../../morph.js";
import { gettext, isolated } from "../../text.js";
import { captioned, patternPicture, sheetPicture } from "../draw.js";
import { drawScored } from "./marked.js";
import { current, first, isRunning, isTimeUp, round } from "./view.js";

/** @typedef {import("./view.js").Round} Round */

const NOTE_SEEN = `note.1.${first.id}`;
let noteSeen = "";

/** @param {Round} view */
function watching({ pattern, progress, symbol_set }) {
  if (document.body.dataset.role === "tablet")
    return [
      el("a", { class: "button primary", href: "/tablet/" }, gettext("Tap your names to play")),
    ];
  if (!pattern || !progress)
    return [el("p", { class: "empty" }, gettext("You play from the next round."))];
  const done = progress.filter((row) => row.handed_in).length;
  const sheets = progress.flatMap(({ name, revealed, draft, handed_in }) => {
    if (!revealed || !draft) return [];
    const caption = el(
      "span",
      {},
      el("bdi", {}, name),
      " ",
      handed_in && el("span", { class: "badge good" }, gettext("handed in")),
    );
    return [captioned(caption, sheetPicture({ revealed, draft }, pattern, symbol_set))];
  });
  return [
    el(
      "p",
      { class: "notice" },
      gettext("You are the Designer. Keep a straight face, and your screen to yourself."),
    ),
    el("p", {}, gettext("%(done)s of %(all)s have handed in.", { done, all: progress.length })),
    el(
      "div",
      { class: "sheets" },
      captioned(gettext("Your pattern"), patternPicture(pattern, symbol_set)),
      ...sheets,
    ),
  ];
}

/** @param {Round} view */
function drawNote(view) {
  try {
    noteSeen ||= sessionStorage.getItem(NOTE_SEEN) ?? "";
  } catch {} // Storage is switched off, so a reload shows the note again.
  byId("note").hidden = !view.note || view.note.at === noteSeen || !isRunning(view);
  setText(byId("note-text"), view.note?.text ?? "");
}

byId("note-seen").addEventListener("click", () => {
  noteSeen = current().note?.at ?? "";
  drawNote(current());
  try {
    sessionStorage.setItem(NOTE_SEEN, noteSeen);
  } catch {} // As above.
});

round.watch((view, before) => {
  const scored = view.status === "scored";
  const wasPlaying = byId("playing").contains(document.activeElement);
  byId("playing").hidden = scored || !view.sheet;
  byId("watching").hidden = scored || Boolean(view.sheet);
  byId("results").hidden = byId("headline").hidden = !scored;
  // Homework is marked days later: nobody should sit and wait for it.
  const putAway = view.mode === "homework" && (view.sheet?.handed_in || isTimeUp(view));
  byId("onward").hidden = scored ? view.reveal !== null : !putAway;
  document
    .getElementById("looking-back")
    ?.toggleAttribute("hidden", view.score === null || view.hidden);
  byId("team").hidden = !view.team;
  setText(byId("team"), view.team?.map(isolated).join(", ") ?? "");
  document.body.classList.toggle("on-sheet", !scored && Boolean(view.sheet));
  drawNote(view);
  if (scored) drawScored(current, before, wasPlaying);
  // Someone who is seated at a table may get their sheet while the page is open.
  else if (view.sheet) import("./desk.js");
  else morph(byId("watching"), watching(view));
});
