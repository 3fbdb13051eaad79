// The hint button of a practice sheet.

import { call, pause, Refused } from "../../api.js";
import { byId, embedded, setText, setUsable } from "../../dom.js";
import { gettext } from "../../text.js";
import { watch as watchSheet } from "../round/sheet.js";
import { cellCalled, pointAt } from "./pointer.js";

const ASK_AGAIN = 400;
const TRIES = 100;

const button = byId("hint");
const text = byId("hint-text");
const invitation = text.textContent ?? "";
let thinking = false;
let asked = 0;

/** @returns {Promise<{cell: string | null, text: string}>} */
async function fetchHint() {
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const hint = await call(`practice/${embedded("view").id}/hint`, {});
    if (hint.ready) return hint;
    await pause(ASK_AGAIN);
  }
  throw new Error("The solver is busy.");
}

button.addEventListener("click", async () => {
  if (thinking) return;
  thinking = true;
  setUsable(button, false);
  setText(text, gettext("Thinking…"));
  try {
    const hint = await fetchHint();
    setText(text, hint.text);
    pointAt(...(hint.cell ? [cellCalled(hint.cell)] : []));
  } catch (error) {
    setText(
      text,
      error instanceof Refused ? error.message : gettext("No hint came. Try again in a moment."),
    );
  }
  thinking = false;
  setUsable(button, true);
});

// A hint holds until the next answer.
watchSheet((counts) => {
  if (counts.asked === asked || thinking) return;
  asked = counts.asked;
  setText(text, invitation);
  pointAt();
});
