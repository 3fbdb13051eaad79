// The teacher's tile for each sheet. The sheets themselves show only on request, since this
// screen may be on the wall.

import { call, pause } from "../../api.js";
import { byId, el } from "../../dom.js";
import { showRefusal } from "../../forms.js";
import { morph } from "../../morph.js";
import { confirm, toast } from "../../notices.js";
import { drawPresence } from "../../presence.js";
import { gettext } from "../../text.js";
import { CELLS, drawCell, sheetLooks, sheetPicture, withSymbols } from "../draw.js";
import { current, first, isRunning, round } from "./view.js";

/**
 * @typedef {import("./view.js").Progress} Progress
 * @typedef {import("../draw.js").Grid} Grid
 * @typedef {{revealed: Grid, draft: Grid, tests: Record<string, boolean>, rule: string,
 *   stuck: boolean, surprised: boolean}} Thinking
 */

const LOOK_EVERY = 1000;
const SET = first.symbol_set;

/** By student, while they are shown. @type {Record<string, Thinking> | null} */
let sheets = null;
/** Each tile as it was last drawn. Of 200, few change at a time. @type {Map<string, string>} */
const drawn = new Map();
/** Thumbnails are drawn only while they are in sight. @type {Set<Element>} */
const inSight = new Set();
const sight = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries)
    inSight[isIntersecting ? "add" : "delete"](target);
  drawThumbnails();
});
/** @type {(() => void) | null} */
let drawEnlarged = null;

/** The rows of each sheet: a team has one for each member. */
function byTeam() {
  /** @type {Map<string, Progress[]>} */
  const teams = new Map();
  for (const row of current().progress ?? []) {
    const key = row.team || (row.student ?? "");
    teams.set(key, [...(teams.get(key) ?? []), row]);
  }
  return [...teams.values()];
}

/** @param {Progress[]} team */
const namesOf = (team) => team.map((row) => row.name).join(", ");

/** @param {Progress} row @param {string} name */
function extraTime({ student, extra_seconds: extra, handed_in }, name) {
  if (first.mode === "homework") return [];
  const minutes = Math.ceil((extra ?? 0) / 60);
  const more = {
    class: "button quiet small",
    "data-send": `rounds/${first.id}/add-time`,
    "data-body": JSON.stringify({ seconds: 60, student }),
    "aria-label": gettext("+1 min for %(name)s", { name }),
  };
  return [
    minutes > 0 &&
      el("span", { class: "badge" }, gettext("%(count)s min extra", { count: minutes })),
    isTimed() && !handed_in && el("button", more, gettext("+1 min")),
  ];
}

const isTimed = () => isRunning(current()) && current().deadline !== null;

/** @param {Progress[]} team @param {Thinking | undefined} thinking */
function tile(team, thinking) {
  const [row, name] = [team[0], namesOf(team)];
  const dot = (/** @type {Progress} */ { student }) =>
    el("span", { id: `dot-${student}`, class: "dot", "data-student": student, "data-keep": true });
  const thumbnail = {
    id: `thumbnail-${row.student}`,
    class: "thumbnail sheet picture",
    "data-sheet": row.student,
    "data-keep": true,
    "aria-label": gettext("Enlarge the sheet of %(name)s", { name }),
  };
  return [
    ...team.map((each) => el("p", { class: "player" }, dot(each), el("bdi", {}, each.name))),
    thinking
      ? el("button", thumbnail)
      : el("progress", {
          max: 36 - first.given.length,
          value: row.asked + row.filled,
          "aria-hidden": "true",
        }),
    el(
      "p",
      { class: "spread small" },
      el("span", {}, gettext("Asked %(count)s", { count: row.asked })),
      thinking?.stuck && el("span", { class: "badge bad" }, gettext("stuck")),
      thinking?.surprised && el("span", { class: "badge warning" }, gettext("surprised")),
      row.handed_in && el("span", { class: "badge good" }, gettext("handed in")),
      ...extraTime(row, name),
    ),
  ];
}

export function drawTiles() {
  const [list, teams] = [byId("progress"), byTeam()];
  const ids = teams.map(([row]) => `student-${row.student}`);
  if (`${ids}` !== `${[...list.children].map((each) => each.id)}`) {
    morph(
      list,
      ids.map((id) => el("li", { id, "data-keep": true })),
    );
  }
  let changed = false;
  for (const [at, team] of teams.entries()) {
    const [item, thinking] = [list.children[at], sheets?.[team[0].student ?? ""]];
    const look = JSON.stringify([team, isTimed(), thinking?.stuck, thinking?.surprised]);
    if (drawn.get(item.id) === look && item.firstChild) continue;
    drawn.set(item.id, look);
    item.classList.toggle("done", team[0].handed_in);
    morph(item, tile(team, thinking));
    const thumbnail = item.querySelector(".thumbnail");
    if (thumbnail) sight.observe(thumbnail);
    changed = true;
  }
  if (changed) drawPresence();
}

function drawThumbnails() {
  for (const thumbnail of inSight) {
    const thinking = sheets?.[thumbnail.getAttribute("data-sheet") ?? ""];
    if (!thinking) continue;
    const lookOf = sheetLooks(thinking, null);
    for (const [at, cell] of CELLS.entries()) {
      const square = thumbnail.children[at] ?? thumbnail.appendChild(el("span"));
      drawCell(/** @type {HTMLElement} */ (square), cell, lookOf(cell), SET);
    }
  }
}

const isLooking = () => byId("show-sheets").getAttribute("aria-pressed") === "true";
let looking = false;

async function keepLooking() {
  if (looking) return;
  looking = true;
  while (isLooking() && current().status !== "scored") {
    const found = document.hidden
      ? null
      : await call(`rounds/${first.id}/sheets`).catch(() => null);
    if (found && isLooking()) sheets = found.sheets;
    drawTiles();
    drawThumbnails();
    drawEnlarged?.();
    await pause(LOOK_EVERY);
  }
  looking = false;
}

/** To everyone, or to one sheet's players.
 * @param {string} title @param {string} [student] @param {Node} [above] */
async function tell(title, student, above) {
  const maxlength = byId("tell").dataset.longest;
  const box = el("input", {
    id: "message",
    type: "text",
    maxlength,
    dir: "auto",
    autocomplete: "off",
  });
  const field = el(
    "div",
    { class: "field" },
    el("label", { for: "message" }, gettext("A message")),
    box,
  );
  const asked = confirm({
    title,
    extra: el("div", { class: "stack-s" }, above, field),
    yes: gettext("Send"),
  });
  if (!above) box.focus();
  if (!(await asked) || !box.value.trim()) return;
  await round
    .send("tell", { text: box.value, student })
    .then(() => toast(gettext("Sent."), "success"), showRefusal);
}

/** @param {string} student */
async function enlarge(student) {
  const large = el("div", { id: "enlarged", class: "enlarged stack-s" });
  drawEnlarged = () => {
    const thinking = sheets?.[student];
    if (!thinking) return;
    const rule = thinking.rule
      ? [el("p", { dir: "auto" }, ...withSymbols(thinking.rule, SET))]
      : [];
    morph(large, [sheetPicture(thinking, null, SET), ...rule]);
  };
  drawEnlarged();
  await tell(namesOf(byTeam().find(([row]) => row.student === student) ?? []), student, large);
  drawEnlarged = null;
}

byId("show-sheets").addEventListener("click", () => {
  byId("show-sheets").setAttribute("aria-pressed", `${!isLooking()}`);
  sheets = null;
  sight.disconnect();
  inSight.clear();
  drawTiles();
  keepLooking();
});
byId("tell").addEventListener("click", () => tell(gettext("To everyone")));
byId("progress").addEventListener("click", ({ target }) => {
  const student =
    target instanceof Element && target.closest("[data-sheet]")?.getAttribute("data-sheet");
  if (student) enlarge(student);
});
