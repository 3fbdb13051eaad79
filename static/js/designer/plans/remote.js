// A clicker's Forward presses Next.

import { stepByKeys } from "../debrief/keys.js";

stepByKeys((by) => {
  if (by > 0 && !document.querySelector("dialog[open]")) document.getElementById("next")?.click();
});
