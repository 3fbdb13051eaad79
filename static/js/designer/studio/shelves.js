// Choosing a finished pattern by its thumbnail.

import { all, byId, el } from "../../dom.js";
import { gettext } from "../../text.js";
import { patternPicture } from "../draw.js";

// Each thumbnail is 36 drawings, which an old Chromebook feels.
const AT_A_TIME = 24;

/** @typedef {import("./work.js").Design & {age?: number}} Shelved */
/** @typedef {{name: string, designs: Shelved[]}} Shelf */

/** Returns a function that shows the shelves, or the grid.
 * @param {import("./work.js").Work} work @param {Shelf[]} shelves */
export function setUpShelves(work, shelves) {
  const list = byId("shelf");
  const names = shelves.map(({ name }) =>
    el("button", { type: "button", class: "button small" }, name),
  );
  let current = 0;

  /** @param {boolean} choosing */
  function show(choosing) {
    byId("editor-shelves").hidden = !choosing;
    byId("editor-bench").hidden = choosing;
    if (choosing) open(current);
  }

  function toGrid() {
    show(false);
    all("[tabindex='0']", byId("editor-grid"))[0].focus({ preventScroll: true });
    byId("editor-grid").scrollIntoView({ block: "nearest" });
  }

  /** @param {Shelved} design */
  function thumbnail(design) {
    const picture = patternPicture(
      design.grid,
      work.locked.symbol_set ? work.state.symbol_set : design.symbol_set,
    );
    picture.setAttribute("aria-hidden", `${Boolean(design.title)}`);
    const title = el("bdi", {}, design.title || gettext("No title"));
    const age = design.age
      ? el("small", { class: "soft" }, gettext("Age %(age)s+", { age: design.age }))
      : null;
    const button = el("button", { type: "button", class: "card thumbnail" }, picture, title, age);
    button.addEventListener("click", () => {
      work.take(design);
      toGrid();
    });
    return el("li", {}, button);
  }

  function showMore() {
    const { designs } = shelves[current];
    const more = designs
      .slice(list.children.length, list.children.length + AT_A_TIME)
      .map(thumbnail);
    list.append(...more);
    byId("shelf-more").hidden = list.children.length === designs.length;
    return more[0];
  }

  /** @param {number} index */
  function open(index) {
    current = index;
    for (const name of names) name.setAttribute("aria-pressed", `${name === names[index]}`);
    list.replaceChildren();
    showMore();
  }

  byId("shelf-names").append(...names);
  for (const [index, name] of names.entries()) name.addEventListener("click", () => open(index));
  byId("shelf-more").addEventListener("click", () => all("button", showMore())[0].focus());
  byId("editor-paint").addEventListener("click", toGrid);
  document.getElementById("editor-choose")?.addEventListener("click", () => {
    show(true);
    names[current].focus();
  });
  return show;
}
