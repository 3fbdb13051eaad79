// Setting tables up: a student's row goes to the table that is chosen for them.

import { all, byId, setText } from "../../dom.js";
import { announce } from "../../notices.js";
import { gettext, ngettext } from "../../text.js";

const SMALLEST = 3;
const LARGEST = 6;

/** @param {HTMLElement} table */
function showSize(table) {
  const badge = table.querySelector("[data-size]");
  const bots = table.querySelector(".bots select");
  if (!(badge instanceof HTMLElement && bots instanceof HTMLSelectElement)) return;
  const students = all("li", table).length;
  const size = students + Number(bots.value);
  badge.hidden = false;
  badge.classList.toggle("bad", students > 0 && (size < SMALLEST || size > LARGEST));
  if (!students) setText(badge, gettext("Spare"));
  else if (size < SMALLEST) setText(badge, gettext("Too few"));
  else if (size > LARGEST) setText(badge, gettext("Too many"));
  else setText(badge, ngettext("%(count)s player", "%(count)s players", size));
}

/** @param {HTMLSelectElement} choice */
function move(choice) {
  const row = choice.closest("li");
  if (!row) return;
  document.querySelector(`[data-draft="${choice.value}"] ul`)?.append(row);
  choice.focus();
  const name = row.querySelector("bdi")?.textContent ?? "";
  announce(gettext("%(name)s: %(table)s.", { name, table: choice.selectedOptions[0].text }));
}

const showSizes = () => all("[data-draft]").forEach(showSize);

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  if (target.hasAttribute("data-placing")) move(target);
  if (target.id === "size") byId("split").classList.add("primary");
  showSizes();
});
showSizes();
