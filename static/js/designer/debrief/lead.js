// The debrief's buttons and keys, on the projector page and on the teacher's own screen.

import { call, newKey, Refused } from "../../api.js";
import { byId, embedded } from "../../dom.js";
import { feedFor } from "../../feed.js";
import { toast } from "../../notices.js";
import { refreshRegions, refreshWithoutGaps } from "../../regions.js";
import { gettext } from "../../text.js";
import { sound } from "../sounds.js";
import { stepByKeys } from "./keys.js";

const { id } = embedded("view");
const feed = feedFor(`debriefs/${id}`);
const round = feedFor(`rounds/${id}`);

/** @type {Record<string, Parameters<typeof sound>[0]>} */
const SOUNDS = {
  theories: "step",
  rules: "step",
  pattern: "pattern",
  marks: "held",
  podium: "fanfare",
};

let presses = Promise.resolve();

/** In the order of pressing. The projector page only watches, so a press says who is at its keys.
 * @param {string} action @param {object} [body] @param {typeof feed} [on] */
function lead(action, body = {}, on = feed) {
  presses = presses
    .then(async () => {
      const view = await call(`${on.path}/${action}?as=teacher`, { ...body, key: newKey() });
      if (on === feed) feed.accept(view);
      else refreshRegions();
    })
    .catch((error) =>
      toast(
        error instanceof Refused ? error.message : gettext("That did not get through. Try again."),
      ),
    );
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-lead]");
  if (button instanceof HTMLElement)
    lead(button.dataset.lead ?? "", JSON.parse(button.dataset.body ?? "{}"));
  if (target instanceof Element && target.closest("[data-skip]"))
    lead("reveal", { all: true }, round);
});
refreshWithoutGaps();
stepByKeys((by) => lead(by > 0 ? "next" : "back"));

// The round itself changes when its reveal goes on, its par arrives, a sheet is voided or something is hidden.
round.watch((_, before) => before && refreshRegions());

let slide = "";
function soundSlide() {
  const now = byId("slide").dataset.slide ?? "";
  if (now !== slide && now in SOUNDS) sound(SOUNDS[now]);
  slide = now;
}
soundSlide();
document.addEventListener("regions", soundSlide);
