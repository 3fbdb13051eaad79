// `data-copy="ID"` on a button copies the text of that field.

import { all, byId } from "./dom.js";
import { toast } from "./notices.js";
import { gettext } from "./text.js";

/** By selecting it, since the clipboard API is missing over plain HTTP.
 * @param {HTMLInputElement} field */
function copy(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  if (document.execCommand("copy")) toast(gettext("Copied."), "success");
  else toast(gettext("This browser would not copy it. It is selected: copy it yourself."), "info");
}

for (const button of all("[data-copy]")) {
  const field = /** @type {HTMLInputElement} */ (byId(button.dataset.copy ?? ""));
  button.addEventListener("click", () => copy(field));
}
