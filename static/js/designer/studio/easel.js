// Painting: the grid, the palette, mirrors and tiles, undo and redo.

import { all, byId, setText, setUsable, shortcut } from "../../dom.js";
import { buttonGrid } from "../../grid.js";
import { announce } from "../../notices.js";
import { gettext, ngettext } from "../../text.js";
import { CELLS, drawCell, EMPTY, MARKS, spoken, symbol, symbolName } from "../draw.js";
import { field } from "./fields.js";
import { BLANK, countEmpty, painted, partners, patch, repeated } from "./shapes.js";

/** @param {Element} button */
const isPressed = (button) => button.getAttribute("aria-pressed") === "true";

/** @param {Element} button @param {boolean} pressed */
const press = (button, pressed) => button.setAttribute("aria-pressed", `${pressed}`);

/** @returns {import("./shapes.js").Repeats} */
const repeats = () => ({
  symmetries: all("[data-symmetry]")
    .filter(isPressed)
    .map((button) => button.dataset.symmetry ?? ""),
  width: Number(field("tile-width").value),
  height: Number(field("tile-height").value),
});

/** @param {string} grid */
function nextStep(grid) {
  if (grid === BLANK) return gettext("Pick a symbol, then tap or drag to paint.");
  const empty = countEmpty(grid);
  return empty
    ? ngettext("%(count)s cell to go.", "%(count)s cells to go.", empty)
    : gettext("Your pattern is ready.");
}

/** @param {import("./work.js").Work} work */
export function setUpEasel(work) {
  const bucket = byId("editor-bucket");
  const brushes = all("[data-brush]", byId("editor"));
  let brush = MARKS[0];
  let stroke = {};

  /** @param {string} mark */
  function pick(mark) {
    brush = mark;
    for (const button of brushes) press(button, button.dataset.brush === mark);
  }

  /** @param {string} cell */
  function reach(cell) {
    const index = CELLS.indexOf(cell);
    return partners(isPressed(bucket) ? patch(work.state.grid, index) : [index], repeats());
  }

  /** @param {string} cell @param {string} [mark] */
  const paint = (cell, mark = brush) =>
    work.change({ grid: painted(work.state.grid, reach(cell), mark) }, stroke);

  /** @param {string} cell @param {string} [mark] */
  function beginStroke(cell, mark = brush) {
    stroke = {};
    paint(cell, mark);
    announce(spoken(cell, { mark, state: "" }, work.state.symbol_set));
  }

  const buttons = buttonGrid(byId("editor-grid"), {
    rows: 6,
    cols: 6,
    cellClass: "cell",
    onPress: beginStroke,
    onDrag: (cell) => isPressed(bucket) || paint(cell),
    onKey: (cell, { key }) => (key === "Delete" || key === "Backspace") && beginStroke(cell, EMPTY),
  });

  /** @param {string | null} from */
  function showPartners(from) {
    const cells = from ? partners([CELLS.indexOf(from)], repeats()).slice(1) : [];
    for (const [cell, button] of buttons)
      button.toggleAttribute("data-partner", cells.includes(CELLS.indexOf(cell)));
  }
  for (const [cell, button] of buttons) {
    for (const type of ["pointerenter", "focus"])
      button.addEventListener(type, () => showPartners(cell));
    for (const type of ["pointerleave", "blur"])
      button.addEventListener(type, () => showPartners(null));
  }

  for (const button of brushes)
    button.addEventListener("click", () => pick(button.dataset.brush ?? EMPTY));
  bucket.addEventListener("click", () => press(bucket, !isPressed(bucket)));
  byId("fill-empty").addEventListener("click", () =>
    work.change({ grid: work.state.grid.split(EMPTY).join(brush) }),
  );
  byId("editor-undo").addEventListener("click", () => work.undo());
  byId("editor-redo").addEventListener("click", () => work.redo());

  byId("editor-bench").addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (target.matches("input, textarea, select") || event.altKey) return;
    const key = shortcut(event);
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      return key === "y" || event.shiftKey ? work.redo() : work.undo();
    }
    const mark = MARKS.slice(0, work.state.symbols)[Number(key) - 1];
    if (!mark) return;
    pick(mark);
    if (target.dataset.cell) beginStroke(target.dataset.cell);
  });

  pick(brush);
  setUpRepeats(work);
  work.watch(({ grid, symbols, symbol_set: set }) => {
    for (const [cell, button] of buttons)
      drawCell(button, cell, { mark: grid[CELLS.indexOf(cell)], state: "" }, set);
    for (const [index, mark] of [...MARKS].entries()) {
      const button = brushes[index];
      button.hidden = index >= symbols;
      if (button.title === symbolName(mark, set)) continue;
      button.title = symbolName(mark, set);
      button.setAttribute("aria-label", button.title);
      button.replaceChildren(symbol(mark, set));
    }
    if (MARKS.indexOf(brush) >= symbols) pick(MARKS[0]);
    setUsable(byId("editor-undo"), work.past.length > 0);
    setUsable(byId("editor-redo"), work.future.length > 0);
    setText(byId("editor-next"), nextStep(grid));
  });
}

/** @param {import("./work.js").Work} work */
function setUpRepeats(work) {
  function apply() {
    const now = repeats();
    const on = now.symmetries.length > 0 || Math.min(now.width, now.height) < 6;
    all("[aria-controls=tool-mirrors]")[0].toggleAttribute("data-on", on);
    work.change({ grid: repeated(work.state.grid, now) });
  }
  for (const button of all("[data-symmetry]")) {
    press(button, false);
    button.addEventListener("click", () => {
      press(button, !isPressed(button));
      apply();
    });
  }
  for (const id of ["tile-width", "tile-height"]) {
    field(id).value = "6"; // A browser may have refilled it after a reload.
    field(id).addEventListener("change", apply);
  }
}
