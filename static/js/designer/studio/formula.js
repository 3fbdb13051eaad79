// A formula, drawn as it is typed. The server works it out.

import { call, pause, Refused } from "../../api.js";
import { all, byId, el } from "../../dom.js";
import { patternPicture } from "../draw.js";
import { field, setValue } from "./fields.js";
import { rowsOf } from "./shapes.js";
import { whyNot } from "./tools.js";

const TYPING_PAUSE = 250;

/** The formula again, with the mistake marked. @param {string} formula @param {unknown} error */
function pointAt(formula, error) {
  const message = el("p", { class: "problem" }, whyNot(error));
  if (!(error instanceof Refused) || error.refusal.start === undefined) return [message];
  const { start, end } = error.refusal;
  const part = (/** @type {number} */ from, /** @type {number} */ to) =>
    [...formula].slice(from, to).join("");
  const marked = el("mark", {}, part(start, end) || "_");
  return [el("pre", { dir: "ltr" }, part(0, start), marked, part(end, formula.length)), message];
}

/** @param {import("./work.js").Work} work */
export function setUpFormula(work) {
  const input = field("formula");
  /** @type {Promise<boolean> | null} */
  let drawing = null;

  const drawPicture = () =>
    byId("formula-picture").replaceChildren(
      patternPicture(rowsOf(work.state.grid), work.state.symbol_set),
    );

  /** @param {Node[]} nodes */
  function showMistake(nodes) {
    byId("formula-mistake").replaceChildren(...nodes);
    input.setAttribute("aria-invalid", `${nodes.length > 0}`);
  }

  /** Resolves to whether it came out, with nothing typed meanwhile. @param {number} wait @param {unknown} stroke */
  async function draw(wait, stroke) {
    const { formula, symbols, grid: before } = work.state;
    const outdated = () => work.state.formula !== formula || work.state.symbols !== symbols;
    await pause(wait);
    if (outdated()) return false;
    try {
      const answer = formula.trim() && (await call("patterns/formula", { formula, symbols }));
      if (outdated()) return false;
      showMistake([]);
      const untouched = [before, work.state.drawn].includes(work.state.grid);
      if (answer && untouched) work.draw(formula, answer.grid.join(""), stroke);
      return true;
    } catch (error) {
      if (!outdated()) showMistake(pointAt(formula, error));
      return false;
    }
  }

  /** @param {number} wait @param {unknown} stroke */
  async function preview(wait, stroke) {
    const mine = draw(wait, stroke);
    drawing = mine;
    await mine;
    if (drawing === mine) drawing = null;
  }

  /** A form that is sent before the answer comes would hold the grid of the formula before.
   * @param {MouseEvent} event */
  async function sendOnceDrawn(event) {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!drawing || !button || button.type !== "submit" || button.formNoValidate) return;
    event.preventDefault();
    if (await drawing) button.click();
    else byId("formula-mistake").scrollIntoView({ block: "nearest" });
  }

  input.form?.addEventListener("click", sendOnceDrawn);
  input.addEventListener("input", () => {
    work.change({ formula: input.value }, input);
    preview(TYPING_PAUSE, input);
  });
  for (const button of all("[data-formula]")) {
    button.addEventListener("click", () => {
      work.change({ formula: button.dataset.formula }, button);
      preview(0, button);
    });
  }
  // With more or fewer symbols, the same formula draws something else.
  field("design-symbols").addEventListener("change", () => {
    if (work.past[work.past.length - 1]?.grid === work.state.drawn) preview(0, null);
  });
  all("[aria-controls=tool-formula]")[0].addEventListener("click", drawPicture);
  work.watch(({ formula, grid, drawn }) => {
    byId("formula-stale").hidden = !(formula && drawn) || drawn === grid;
    if (!byId("tool-formula").hidden) drawPicture();
    if (input.value !== formula) showMistake([]);
    setValue(input, formula);
  });
}
