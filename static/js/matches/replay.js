// Stepping through a finished match.

import { byId, embedded, setText, setUsable } from "../dom.js";
import { gettext } from "../text.js";
import { mountBoard } from "./table.js";

/** @typedef {{view: import("./table.js").MatchView, caption: string}} Step */

const PACE = 900;

/** @type {Step[]} */
const steps = embedded("replay").steps;
const last = steps.length - 1;
const slider = /** @type {HTMLInputElement} */ (byId("step"));

async function start() {
  const nothing = async () => null;
  const draw = await mountBoard(steps[0].view, { send: nothing, hint: nothing });
  let shown = 0;
  let timer = 0;

  /** @param {number} wanted */
  function show(wanted) {
    const index = Math.max(0, Math.min(last, wanted));
    // Only a step forward is animated.
    draw(steps[index].view, index === shown + 1 ? steps[shown].view : null);
    shown = index;
    const caption = `${index}/${last} · ${steps[index].caption}`;
    setText(byId("caption"), caption);
    slider.value = `${index}`;
    slider.setAttribute("aria-valuetext", caption);
    setUsable(byId("back"), index > 0);
    setUsable(byId("forward"), index < last);
    if (index === last) stop();
  }

  function stop() {
    clearInterval(timer);
    timer = 0;
    setText(byId("run"), gettext("Run"));
  }

  function run() {
    if (shown === last) show(0);
    timer = window.setInterval(() => show(shown + 1), PACE);
    setText(byId("run"), gettext("Stop"));
  }

  /** @param {number} index */
  function jump(index) {
    stop();
    show(index);
  }

  byId("back").addEventListener("click", () => jump(shown - 1));
  byId("forward").addEventListener("click", () => jump(shown + 1));
  byId("run").addEventListener("click", () => (timer ? stop() : run()));
  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  show(0);
}

start();
