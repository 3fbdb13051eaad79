// What a teacher's pages of a class do besides, the projector's among them.

import { byId, setText } from "./dom.js";
import { feedFor } from "./feed.js";
import { followPresence } from "./presence.js";
import { ngettext } from "./text.js";

const page = document.body.dataset;
const classPath = `classes/${page.class}`;

/** A projector moves to whatever the teacher puts on the wall, and never shows an old code or
 * an old address. */
function followWall() {
  let wall = page.wall;
  /** @type {string | undefined} */
  let address;
  feedFor(classPath).watch((/** @type {{wall: string, code: string, address: string}} */ view) => {
    address ??= view.address;
    if (view.wall !== wall && view.wall !== location.pathname + location.search) {
      location.assign(view.wall || `/${classPath}/projector/`);
    } else if (view.code !== page.code || view.address !== address) location.reload();
    wall = view.wall;
  });
}

/** Only how many: a newcomer's name is not shown to the class before the teacher has read it. */
function followDoor() {
  const badge = byId("at-the-door");
  feedFor(classPath).watch((/** @type {{newcomers: number, tablets: number}} */ view) => {
    const newcomers = view.newcomers + view.tablets;
    badge.hidden = !newcomers;
    setText(badge, ngettext("%(count)s waiting to join", "%(count)s waiting to join", newcomers));
  });
}

const onWall = page.wall !== undefined;
if (onWall) followWall();
else followPresence(page.class ?? "");
if (onWall || (page.feed && !document.getElementById("newcomers"))) followDoor();
