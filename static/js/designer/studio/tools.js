// The drawers, and the tools that change the whole pattern at once.

import { call, Refused } from "../../api.js";
import { all, byId, el } from "../../dom.js";
import { announce, toast } from "../../notices.js";
import { gettext } from "../../text.js";
import { MARKS, symbolName } from "../draw.js";
import { field } from "./fields.js";
import { BLANK, moved, remarked, rowsOf } from "./shapes.js";
import { hasFormulaAsRule } from "./work.js";

/** @typedef {import("./work.js").Work} Work */

/** @param {unknown} error */
export const whyNot = (error) =>
  error instanceof Refused
    ? error.message
    : gettext("The site cannot be reached just now. You can still paint.");

/** @param {Work} work */
export function setUpTools(work) {
  const handles = all("[aria-controls]", byId("editor"));
  for (const handle of handles) {
    handle.addEventListener("click", () => {
      for (const other of handles) {
        const drawer = byId(other.getAttribute("aria-controls") ?? "");
        drawer.hidden = other !== handle || !drawer.hidden;
        other.setAttribute("aria-expanded", `${!drawer.hidden}`);
      }
    });
  }
  for (const button of all("[data-move]", byId("editor"))) {
    button.addEventListener("click", () => {
      work.change({ grid: moved(work.state.grid, button.dataset.move ?? "") });
      announce(gettext("Moved."));
    });
  }
  byId("start-again").addEventListener("click", () =>
    work.take({ ...work.state, grid: rowsOf(BLANK), title: "", rule: "", formula: "", drawn: [] }),
  );
  byId("surprise").addEventListener("click", () => surprise(work));
  setUpSwap(work);
}

/** @param {Work} work */
async function surprise(work) {
  try {
    const design = await call("patterns/surprise", {
      symbols: work.state.symbols,
      family: field("surprise-family").value || null,
      difficulty: field("surprise-difficulty").value || null,
    });
    work.take({ ...design, symbol_set: work.state.symbol_set, ready_made: true });
    announce(design.title);
  } catch (error) {
    toast(whyNot(error));
  }
}

/** @param {Work} work */
function setUpSwap(work) {
  const selects = [field("swap-one"), field("swap-other")];
  let listed = "";
  work.watch(({ symbols, symbol_set: set }) => {
    if (listed === symbols + set) return;
    listed = symbols + set;
    for (const [index, select] of selects.entries()) {
      select.replaceChildren(
        ...[...MARKS.slice(0, symbols)].map((value) =>
          el("option", { value }, symbolName(value, set)),
        ),
      );
      select.value = MARKS[index];
    }
  });
  byId("swap").addEventListener("click", () => {
    const [one, other] = selects.map((select) => select.value);
    const swapped = (/** @type {string} */ mark) => ({ [one]: other, [other]: one })[mark] ?? mark;
    const { grid, rule, ruleFor } = work.state;
    const reworded = hasFormulaAsRule(work.state)
      ? rule
      : rule.replace(/\[([A-F])\]/g, (_, mark) => `[${swapped(mark)}]`);
    work.change({
      grid: remarked(grid, swapped),
      rule: reworded,
      ruleFor: reworded === rule ? ruleFor : remarked(ruleFor, swapped),
    });
    announce(gettext("Swapped."));
  });
}
