// The die, which tumbles through each roll that the server made.

import { el, setAttribute } from "../../dom.js";
import { gettext } from "../../text.js";
import { refill } from "./match.js";

const TUMBLE = 450;

/** @param {(face: string) => Node} drawFace @param {(face: string) => string} nameFace
 * @param {() => void} onTap a short cut: the prompt has a button that rolls too */
export function makeDie(drawFace, nameFace, onTap) {
  const element = el("div", { class: "die-tray", role: "img" });
  element.addEventListener("click", onTap);
  let timer = 0;
  let throws = 0;

  /** @param {string | undefined} face @param {boolean} tumbles */
  function show(face, tumbles) {
    const cube = () =>
      el("span", { class: tumbles ? "die tumbles" : "die" }, face ? drawFace(face) : null);
    refill(element, `${face} ${throws}`, () => [cube()]);
  }

  /** @param {string[]} faces */
  function tumble([face, ...later]) {
    throws++;
    show(face, true);
    timer = later.length ? window.setTimeout(() => tumble(later), TUMBLE) : 0;
  }

  /** @param {object} die
   * @param {string[]} die.rolls the latest roll, after any that had to be repeated
   * @param {boolean} die.thrown just now
   * @param {boolean} die.spent it must be rolled before it counts again
   * @param {boolean} die.shaking a roll is on its way to the server */
  function draw({ rolls, thrown, spent, shaking }) {
    const face = rolls[rolls.length - 1];
    element.classList.toggle("spent", spent);
    element.classList.toggle("shaking", shaking);
    const label = face && !spent ? gettext("The die shows %(face)s", { face: nameFace(face) }) : "";
    setAttribute(element, "aria-label", label || gettext("The die is waiting to be rolled"));
    if (thrown) {
      clearTimeout(timer);
      // Late in a game there can be dozens, and the player is waiting.
      tumble(rolls.slice(-3));
    } else if (!timer) show(face, false);
  }

  return { element, draw };
}
