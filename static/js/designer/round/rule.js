// A student's written rule. It is saved as it is typed, so it counts even if time runs out.

import { secondsUntil } from "../../clock.js";
import { byId, el } from "../../dom.js";
import { confirm, toast } from "../../notices.js";
import { gettext } from "../../text.js";
import * as pencil from "./pencil.js";
import * as sheet from "./sheet.js";
import * as unsaved from "./unsaved.js";
import { current, first } from "./view.js";

const REMIND_AT = 60;

export const isRuleOwed = () => first.needs_rule && !pencil.rule().trim();

/** @param {boolean} required */
export function ruleField(required) {
  const maxlength = byId("hand-in").dataset.longestRule;
  const box = el(
    "textarea",
    { id: "rule", rows: 3, maxlength, required, dir: "auto" },
    pencil.rule(),
  );
  const check = () =>
    box.setCustomValidity(required && !box.value.trim() ? gettext("Write your rule first.") : "");
  box.addEventListener("input", () => {
    unsaved.change("rule", box.value);
    check();
  });
  check();
  const label = first.needs_rule
    ? gettext("Your rule, in your own words")
    : gettext("Your rule, if you like");
  return { box, field: el("div", { class: "field" }, el("label", { for: "rule" }, label), box) };
}

export async function writeRule() {
  if (sheet.whyLocked()) return;
  const { box, field } = ruleField(false);
  const closed = confirm({
    title: gettext("What is the rule?"),
    text: gettext("It is saved as you type. You can change it until you hand in."),
    extra: field,
    yes: gettext("Done"),
  });
  box.focus();
  await closed;
}

/** Once for each deadline, since the teacher may add time. */
export function remindBeforeTimeIsUp() {
  let remindedOf = "";
  setInterval(() => {
    const { deadline } = current();
    if (!deadline || deadline === remindedOf || secondsUntil(deadline) > REMIND_AT) return;
    if (sheet.whyLocked() || !isRuleOwed()) return;
    remindedOf = deadline;
    toast(gettext("Time is nearly up. Tap Rule and write yours now."), "warning");
  }, 1000);
}
