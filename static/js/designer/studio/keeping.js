// Work in progress survives a reload.

import { byId } from "../../dom.js";
import { readDrafts, writeDraft } from "./drafts.js";
import { field } from "./fields.js";

/** Whether there was work to carry on with. @param {import("./work.js").Work} work */
export function keepWork(work) {
  const page = location.pathname + location.search;
  const start = JSON.stringify(work.state);
  const drafts = readDrafts();
  const draft = drafts[page];
  const refused = document.querySelector("main .notice.error, main .errorlist") !== null;
  const carryOn = draft?.start === start && (!draft.sent || refused);
  if (carryOn) work.change(draft.state);
  const last = Object.values(drafts)
    .filter((each) => each.stranded || each === draft)
    .pop();
  if (last && (last !== draft || last.state.grid !== work.state.grid)) offerBack(work, last);

  /** @param {boolean} sent */
  const save = (sent) => writeDraft(page, { state: work.state, start, sent });
  work.watch(() => work.past.length + work.future.length > 0 && save(false));
  field("design-grid").form?.addEventListener(
    "submit",
    (event) => event.defaultPrevented || save(true),
  );
  return work.past.length > 0;
}

/** What was sent has most likely arrived, but the Wi-Fi may have dropped it.
 * @param {import("./work.js").Work} work @param {import("./drafts.js").Draft} draft */
function offerBack(work, draft) {
  const button = byId("editor-restore");
  button.hidden = false;
  button.addEventListener("click", () => {
    work.change(draft.state);
    button.hidden = true;
    byId("editor-undo").focus();
  });
}
