// Lights a teacher's `.dot[data-student]` for each student who is connected.

import { call } from "./api.js";
import { all, setText } from "./dom.js";
import { gettext } from "./text.js";

/** @type {Set<string>} */
let connected = new Set();

export function drawPresence() {
  for (const dot of all(".dot[data-student]")) {
    const here = connected.has(dot.dataset.student ?? "");
    dot.classList.toggle("on", here);
    dot.setAttribute("role", "img");
    dot.setAttribute("aria-label", here ? gettext("connected") : gettext("not connected"));
  }
  for (const count of all("[data-connected]")) setText(count, connected.size);
}

/** @param {string} classId */
export function followPresence(classId) {
  const check = async () => {
    if (document.hidden || !document.querySelector(".dot[data-student], [data-connected]")) return;
    const answer = await call(`classes/${classId}/presence`).catch(() => null);
    if (answer) connected = new Set(answer.connected);
    drawPresence();
  };
  window.addEventListener("load", check); // By then every script has drawn its dots.
  setInterval(check, 2500);
  document.addEventListener("regions", drawPresence);
}
