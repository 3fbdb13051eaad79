// The form's own fields: what is sent, and the check before sending.

import { byId } from "../../dom.js";
import { toast } from "../../notices.js";
import { gettext, ngettext } from "../../text.js";
import { withSymbols } from "../draw.js";
import { countEmpty, rowsOf } from "./shapes.js";

/** An input, select or textarea. @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** Leaves the caret alone. @param {HTMLInputElement} input @param {string | number} value */
export function setValue(input, value) {
  if (input.value !== `${value}`) input.value = `${value}`;
}

/** @param {import("./work.js").Work} work */
export function bindFields(work) {
  const [title, rule] = [field("design-title"), field("design-rule")];
  title.addEventListener("input", () => work.change({ title: title.value, ownTitle: true }, title));
  rule.addEventListener("input", () => {
    const ruleFor = countEmpty(work.state.grid) ? "" : work.state.grid;
    work.change({ rule: rule.value, ownRule: true, ruleFor }, rule);
  });
  const symbols = field("design-symbols");
  const set = field("design-symbol_set");
  symbols.addEventListener("change", () => work.change({ symbols: Number(symbols.value) }));
  set.addEventListener("change", () => work.change({ symbol_set: set.value }));

  work.watch((state) => {
    setValue(field("design-grid"), rowsOf(state.grid).join(" "));
    setValue(title, state.title);
    setValue(rule, state.rule);
    setValue(field("design-formula"), state.formula.trim() && state.drewWith);
    setValue(symbols, state.symbols);
    setValue(set, state.symbol_set);
    const drawn = withSymbols(state.rule, state.symbol_set);
    byId("editor-rule").replaceChildren(...drawn);
    byId("editor-rule").hidden = drawn.length === 1;
    byId("editor-stale").hidden = !(state.rule && state.ruleFor) || state.ruleFor === state.grid;
  });

  // Enter would send the form, which may start a round.
  byId("editor").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
  });
  symbols.form?.addEventListener("submit", (event) => {
    const empty = countEmpty(work.state.grid);
    if (!empty || !symbols.isConnected || event.submitter?.hasAttribute("formnovalidate")) return;
    event.preventDefault();
    if (byId("editor-bench").hidden)
      toast(gettext("Choose a pattern first, or paint your own."), "warning");
    else
      toast(
        ngettext(
          "Paint the last empty cell first.",
          "Paint the %(count)s empty cells first.",
          empty,
        ),
        "warning",
      );
    byId("editor").scrollIntoView({ block: "nearest" });
  });
}
