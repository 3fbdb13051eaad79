// The debrief's buttons and keys, on the projector page and on the teacher's own screen.

import { call, newKey, Refused } from "../../api.js";
import { embedded } from "../../dom.js";
import { feedFor } from "../../feed.js";
import { toast } from "../../notices.js";
import { refreshRegions, refreshWithoutGaps } from "../../regions.js";
import { gettext } from "../../text.js";
import { stepByKeys } from "./keys.js";

const { id } = embedded("view");
const feed = feedFor(`debriefs/${id}`);

let presses = Promise.resolve();

/** In the order of pressing. The projector page only watches, so a press says who is at its keys.
 * @param {string} action @param {object} [body] */
function lead(action, body = {}) {
  presses = presses
    .then(async () =>
      feed.accept(await call(`${feed.path}/${action}?as=teacher`, { ...body, key: newKey() })),
    )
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
});
refreshWithoutGaps();
stepByKeys((by) => lead(by > 0 ? "next" : "back"));

// The round itself changes when its par arrives, a sheet is voided or something is hidden.
feedFor(`rounds/${id}`).watch((_, before) => before && refreshRegions());
