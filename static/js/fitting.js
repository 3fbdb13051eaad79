// Fits the items of a projector's `[data-fit]` list, as large as they can all be. Nobody scrolls
// a wall, so where they would be too small to read, they are shown a page at a time.

import { all, byId, setText } from "./dom.js";
import { gettext } from "./text.js";

const SCALES = [1, 0.92, 0.85, 0.78, 0.72, 0.66];
const PAGE_STAYS = 8000;

const [list] = all("[data-fit]");
let page = 0;

/** In whole rows, so that a page wraps alone as it did among the others.
 * @param {HTMLElement[]} items @returns {HTMLElement[][]} */
function pagesOf(items) {
  /** @type {HTMLElement[][]} */
  const pages = [];
  let top = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const { offsetTop, offsetHeight } = item;
    if (offsetTop > top && offsetTop + offsetHeight - top > list.clientHeight) {
      top = offsetTop;
      pages.push([]);
    }
    pages[pages.length - 1].push(item);
  }
  return pages;
}

function fit() {
  const items = all(":scope > *", list);
  for (const item of items) item.hidden = false;
  for (const scale of SCALES) {
    list.style.setProperty("--fit", `${scale}`);
    if (pagesOf(items).length <= 1) break;
  }
  const pages = pagesOf(items);
  if (page >= pages.length) page = 0;
  for (const item of items) item.hidden = !pages[page].includes(item);
  const place = gettext("Page %(page)s of %(pages)s", { page: page + 1, pages: pages.length });
  setText(byId("wall-page"), pages.length > 1 ? place : "");
}

fit();
document.addEventListener("regions", fit);
window.addEventListener("resize", fit);
setInterval(() => {
  page++;
  fit();
}, PAGE_STAYS);
