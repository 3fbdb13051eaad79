// Features that an oldest browser lacks, and why the site works there all the same.
// Each excuse covers the keys under it too, and may hold only in files whose names end so.

const EXCUSES = [
  // There is a fallback.
  ["api.SubmitEvent.submitter"], // forms.js fills it in.
  ["html.elements.dialog", "notices.js"], // modal.js stands in.
  ["api.HTMLDialogElement", "notices.js"],
  ["api.HTMLDialogElement.close"],
  ["api.KeyboardEvent.code", "dom.js"], // Where it is empty, the key itself counts.
  ["css.selectors.backdrop"],
  ["css.selectors.focus-visible", ".css"], // The browser's own ring shows. A script would throw.
  ["css.properties.overflow-wrap.anywhere"], // The body's `break-word` holds.
  ["css.properties.print-color-adjust.exact"], // Chrome 100 has it with the prefix.

  // Nothing depends on it.
  ["api.HTMLElement.focus.options_preventScroll_parameter"],
  ["api.KeyboardEvent.repeat"], // Wrong only while several keys are held.
  ["api.Window.beforeunload_event", "leaving.js"], // Unsaved work is kept without it.
  ["api.Window.beforeunload_event", "marking.js"], // It only warns of marks not yet sent.
  ["css.at-rules.media.forced-colors"],
  ["css.at-rules.page"], // The printer's own margins hold.
  ["css.properties.accent-color"],
  ["css.properties.break-after.avoid"], // A printed heading may end its page.
  ["css.properties.cursor"],
  ["css.properties.forced-color-adjust"],
  ["css.properties.outline"], // Its corners are square.
  ["css.properties.user-select.all"],
];

export const isExcused = (key, file) =>
  EXCUSES.some(([excused, end = ""]) => `${key}.`.startsWith(`${excused}.`) && file.endsWith(end));
