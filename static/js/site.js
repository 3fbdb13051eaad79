// What every page does: follow the class, and keep its live regions fresh.

import { embedded } from "./dom.js";
import { feedFor } from "./feed.js";
import { enhanceForms } from "./forms.js";
import { goTo } from "./leaving.js";
import { followPresence } from "./presence.js";
import { refreshRegions } from "./regions.js";

/**
 * @typedef {{id: string, url: string, summons: boolean}} Activity
 * @typedef {{id: string, version: number, activities: Activity[], wall?: string}} ClassView
 */

const page = document.body.dataset;

/** A student's screen moves to whatever has newly begun for them. @param {ClassView} first */
function followActivities(first) {
  feedFor(`classes/${first.id}`, first).watch((/** @type {ClassView} */ view, before) => {
    const known = (before ?? view).activities.map((/** @type {Activity} */ each) => each.id);
    const begun = view.activities.filter((each) => each.summons && !known.includes(each.id)).pop();
    if (begun && begun.url !== location.pathname) goTo(begun.url);
  });
}

/** A projector moves to whatever the teacher puts on the wall. @param {string} classId */
function followWall(classId) {
  let wall = page.wall;
  feedFor(`classes/${classId}`).watch((/** @type {ClassView} */ view) => {
    if (view.wall !== wall && view.wall !== location.pathname + location.search) {
      location.assign(view.wall || `/classes/${classId}/projector/`);
    }
    wall = view.wall;
  });
}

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
if (document.getElementById("class-view")) followActivities(embedded("class-view"));
if (page.class && page.wall !== undefined) followWall(page.class);
else if (page.class && page.role === "teacher") followPresence(page.class);
for (const path of page.feed?.split(" ") ?? []) if (path) followRegions(path);
