// What a student has round their sheet: the next step, and the buttons to ask and hand in.

import { byId, setText, setUsable } from "../../dom.js";
import { comeBackTo } from "../../following.js";
import { announce, confirm, toast } from "../../notices.js";
import { gettext, ngettext } from "../../text.js";
import * as pencil from "./pencil.js";
import { isRuleOwed, remindBeforeTimeIsUp, ruleField, writeRule } from "./rule.js";
import * as sheet from "./sheet.js";
import * as unsaved from "./unsaved.js";
import { current, first, isRunning } from "./view.js";

const MOST_ASKED_UNCONFIRMED = 6;

const meanwhile = document.getElementById("meanwhile");
const ruleButton = document.getElementById("write-rule");

/** @param {import("./sheet.js").Counts} counts */
function nextStep({ ticked, predicting, asked, filled, empty, verdict, tool }) {
  if (predicting) return gettext("Tap Ask to test your prediction.");
  if (ticked) return gettext("Tap Ask to see the ticked cells.");
  if (verdict === "surprise") return gettext("Surprise! What does that change?");
  if (verdict === "held") return gettext("As you thought. Is that enough?");
  if (!empty && isRuleOwed()) return gettext("All filled in. Now write your rule.");
  if (!empty) return gettext("All filled in. Hand in when you are sure.");
  if (filled || tool !== "tick")
    return ngettext("%(count)s cell to fill.", "%(count)s cells to fill.", empty);
  return asked
    ? gettext("Tick more, or pick a symbol and fill in.")
    : gettext("Tick the cells that you want to see.");
}

async function ask() {
  const wanted = pencil.ticks();
  if (sheet.whyLocked() || !wanted.length) return;
  if (wanted.length <= MOST_ASKED_UNCONFIRMED || (await confirmAsking(wanted.length)))
    sheet.ask(wanted);
}

/** @param {number} count */
function confirmAsking(count) {
  const best = sheet.tally().best - count;
  return confirm({
    title: ngettext("Ask to see %(count)s cell?", "Ask to see %(count)s cells?", count),
    text:
      best === 0 && first.give_up
        ? gettext("Seeing every cell is giving up.")
        : gettext(
            "A revealed cell scores nothing, so the best you could still score is %(best)s.",
            { best },
          ),
    yes: gettext("Yes, ask"),
  });
}

async function handIn() {
  const { empty } = sheet.tally();
  if (sheet.whyLocked()) return;
  if (empty && !first.blanks) {
    toast(
      ngettext("Fill the last cell first.", "Fill the %(count)s empty cells first.", empty),
      "warning",
    );
    return;
  }
  const { box, field } = ruleField(first.needs_rule);
  const agreed = confirm({
    title: gettext("Hand in your sheet?"),
    text: empty
      ? ngettext(
          "%(count)s cell is empty, and scores 0.",
          "%(count)s cells are empty, and score 0.",
          empty,
        )
      : gettext("You cannot change it afterwards."),
    extra: field,
    yes: gettext("Yes, hand in"),
  });
  if (isRuleOwed()) box.focus();
  if (await agreed) sheet.handIn(box.value);
  else sheet.draw();
}

function showSaving() {
  const behind = unsaved.isBehind();
  if (behind !== byId("unsaved").hidden) return;
  byId("unsaved").hidden = !behind;
  announce(behind ? gettext("Your last changes are not saved.") : gettext("Your work is saved."));
}

sheet.watch((counts, locked) => {
  setText(byId("prompt"), locked || nextStep(counts));
  setText(byId("best"), counts.best);
  setText(
    byId("ask-words"),
    counts.ticked ? gettext("Ask (%(count)s)", { count: counts.ticked }) : gettext("Ask"),
  );
  const isFilled = !counts.ticked && !counts.empty;
  byId("ask").classList.toggle("primary", counts.ticked > 0);
  byId("hand-in").classList.toggle("primary", isFilled && !isRuleOwed());
  ruleButton?.classList.toggle("primary", isFilled && isRuleOwed());
  if (ruleButton) setUsable(ruleButton, !locked);
  setUsable(byId("ask"), !locked && counts.ticked > 0);
  setUsable(byId("hand-in"), !locked);
  setUsable(byId("undo"), !locked && pencil.canUndo());
  setUsable(byId("redo"), !locked && pencil.canRedo());
  showSaving();
  const waits = Boolean(meanwhile && current().sheet?.handed_in && isRunning(current()));
  if (meanwhile && meanwhile.hidden === waits) meanwhile.hidden = !waits;
  byId("playing").classList.toggle("waiting", waits);
});
byId("ask").addEventListener("click", ask);
byId("hand-in").addEventListener("click", handIn);
byId("undo").addEventListener("click", () => sheet.retrace(pencil.undo));
byId("redo").addEventListener("click", () => sheet.retrace(pencil.redo));
ruleButton?.addEventListener("click", () => writeRule().then(sheet.draw));
if (first.needs_rule) remindBeforeTimeIsUp();
meanwhile?.addEventListener("submit", () => comeBackTo(first.id));
