// The form for Canvas and Moodle grades: it shows only the fields that apply.

import { all } from "./dom.js";

/** @param {string} selector @param {boolean} shown */
function show(selector, shown) {
  // A field that is hidden cannot say what is wrong with it.
  for (const part of all(selector)) part.hidden = !shown && !part.querySelector(":invalid");
}

/** @param {HTMLFormElement} form */
function enhance(form) {
  function showWhatApplies() {
    const chosen = new FormData(form);
    show(".moodle-only", chosen.get("target") === "moodle");
    show("#average-only", chosen.get("basis") === "average");
  }

  showWhatApplies();
  form.addEventListener("input", () => {
    showWhatApplies();
    show("#outdated", true);
  });
  for (const button of all("[data-pick]")) {
    button.addEventListener("click", () => {
      for (const box of form.querySelectorAll("input")) {
        if (box.name === "rounds") box.checked = button.dataset.pick === "all";
      }
      show("#outdated", true);
    });
  }
}

const form = document.getElementById("grades");
if (form instanceof HTMLFormElement) enhance(form);
