// Work in progress survives a reload. It stays in this tab, and goes when someone else signs in.

import { byId } from "../../dom.js";
import { field } from "./fields.js";

const KEY = "studio-1";

/** @typedef {{state: import("./work.js").State, start: string, sent: boolean}} Draft */

/** By page. @returns {Record<string, Draft>} */
function read() {
  try {
    const { viewer, drafts } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    if (viewer === document.body.dataset.viewer) return drafts;
    sessionStorage.removeItem(KEY);
  } catch {
    // Storage may be switched off. Painting still works.
  }
  return {};
}

/** @param {string} page @param {Draft} draft */
function write(page, draft) {
  const drafts = { ...read(), [page]: draft };
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ viewer: document.body.dataset.viewer, drafts }));
  } catch {
    // As above.
  }
}

/** Whether there was work to carry on with. @param {import("./work.js").Work} work */
export function keepWork(work) {
  const page = location.pathname + location.search;
  const start = JSON.stringify(work.state);
  const draft = read()[page];
  const refused = document.querySelector("main .notice.error, main .errorlist") !== null;
  const carryOn = draft?.start === start && (!draft.sent || refused);
  if (carryOn) work.change(draft.state);
  else if (draft && draft.state.grid !== work.state.grid) offerBack(work, draft);

  /** @param {boolean} sent */
  const save = (sent) => write(page, { state: work.state, start, sent });
  work.watch(() => work.past.length + work.future.length > 0 && save(false));
  field("design-grid").form?.addEventListener(
    "submit",
    (event) => event.defaultPrevented || save(true),
  );
  return work.past.length > 0;
}

/** What was sent has most likely arrived, but the Wi-Fi may have dropped it.
 * @param {import("./work.js").Work} work @param {Draft} draft */
function offerBack(work, draft) {
  const button = byId("editor-restore");
  button.hidden = false;
  button.addEventListener("click", () => {
    work.change(draft.state);
    button.hidden = true;
    byId("editor-undo").focus();
  });
}
