// The editor's work in progress. It stays in this tab, and goes when someone else signs in.

const KEY = "studio-1";

/**
 * @typedef {object} Draft
 * @property {import("./work.js").State} state
 * @property {string} start the state that its page began with
 * @property {boolean} sent
 * @property {boolean} [stranded] its page has closed, so any editor offers it
 */

/** By page, the latest last. @returns {Record<string, Draft>} */
export function readDrafts() {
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
export function writeDraft(page, draft) {
  const drafts = readDrafts();
  delete drafts[page];
  drafts[page] = draft;
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ viewer: document.body.dataset.viewer, drafts }));
  } catch {
    // As above.
  }
}
