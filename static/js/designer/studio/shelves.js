// Choosing a finished pattern by its thumbnail.

import { all, byId, el } from "../../dom.js";
import { announce } from "../../notices.js";
import { gettext } from "../../text.js";
import { patternPicture } from "../draw.js";

// Each thumbnail is 36 drawings, which an old Chromebook feels.
const AT_A_TIME = 24;

/**
 * @typedef {{topic?: string, age?: number, level?: number, about?: string, estimate?: string}} Labels a starter's
 * @typedef {{played?: {when: string, outcome: string}}} History
 * @typedef {import("./work.js").Design & Labels & History} Shelved
 * @typedef {{name: string, designs: Shelved[]}} Shelf
 */

/** As `Filters.matching` in `starters.py`. @param {Shelved[]} starters */
function matching(starters) {
  const [topic, age, level] = ["topic", "age", "level"].map(
    (name) => /** @type {HTMLSelectElement} */ (byId(`shelf-${name}`)).value,
  );
  const found = starters.filter(
    (each) =>
      (!topic || each.topic === topic) &&
      (!level || each.level === Number(level)) &&
      (!age || Number(each.age) <= Number(age)),
  );
  return age ? found.sort((one, other) => Number(other.age) - Number(one.age)) : found;
}

/** @param {Shelved} design */
function captions({ about, estimate, played }) {
  return [
    about ? el("small", { class: "soft" }, about) : null,
    played?.outcome && estimate ? el("small", { class: "soft" }, estimate) : null,
    played
      ? el("small", { class: "played" }, el("span", {}, played.when), " ", played.outcome)
      : null,
  ];
}

/** Returns a function that shows the shelves, or the grid.
 * @param {import("./work.js").Work} work @param {Shelf[]} shelves */
export function setUpShelves(work, shelves) {
  const list = byId("shelf");
  const names = shelves.map(({ name }) =>
    el("button", { type: "button", class: "button small" }, name),
  );
  let current = 0;
  /** Those of the current shelf that the filters let through. @type {Shelved[]} */
  let designs = [];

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
    const parts = [picture, title, ...captions(design)];
    const button = el("button", { type: "button", class: "card thumbnail" }, ...parts);
    button.addEventListener("click", () => {
      work.take(design);
      toGrid();
    });
    return el("li", {}, button);
  }

  function showMore() {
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
    const shelved = shelves[index].designs;
    const areStarters = Boolean(shelved[0].topic);
    designs = areStarters ? matching(shelved) : shelved;
    for (const part of all("#shelf-filters, #shelf-audience")) part.hidden = !areStarters;
    byId("shelf-none").hidden = designs.length > 0;
    list.replaceChildren();
    showMore();
  }

  byId("shelf-names").append(...names);
  for (const [index, name] of names.entries()) name.addEventListener("click", () => open(index));
  byId("shelf-filters").addEventListener("change", () => {
    open(current);
    announce(gettext("Patterns found: %(count)s", { count: designs.length }));
  });
  byId("shelf-more").addEventListener("click", () => all("button", showMore())[0].focus());
  byId("editor-paint").addEventListener("click", toGrid);
  document.getElementById("editor-choose")?.addEventListener("click", () => {
    show(true);
    names[current].focus();
  });
  return show;
}
