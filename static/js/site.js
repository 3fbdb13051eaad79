// What every page does: follow the class, and keep its live regions fresh.

import { embedded } from "./dom.js";
import { feedFor } from "./feed.js";
import { followClass } from "./following.js";
import { enhanceForms } from "./forms.js";
import { refreshRegions } from "./regions.js";

const page = document.body.dataset;

/** @param {string} path */
function followRegions(path) {
  // `data-watch` names the only fields of the view that the regions depend on.
  const fields = page.watch?.split(" ") ?? ["version"];
  const digest = (/** @type {any} */ view) => JSON.stringify(fields.map((field) => view[field]));
  const rendered = document.getElementById("view") && embedded("view");
  const feed = feedFor(path, path.endsWith(`/${rendered?.id}`) ? rendered : null);
  let shown = feed.view && digest(feed.view);
  feed.watch((view) => {
    if (digest(view) !== shown) refreshRegions();
    shown = digest(view);
  });
}

enhanceForms();
if (document.getElementById("aloud") && "speechSynthesis" in window) import("./aloud.js");
if (document.getElementById("class-view")) followClass(embedded("class-view"));
for (const path of page.feed?.split(" ") ?? []) if (path) followRegions(path);
