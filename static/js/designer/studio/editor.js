// The pattern editor of `templates/designer/studio/_editor.html`.

import { embedded } from "../../dom.js";
import { setUpEasel } from "./easel.js";
import { bindFields } from "./fields.js";
import { setUpFormula } from "./formula.js";
import { keepWork } from "./keeping.js";
import { setUpShelves } from "./shelves.js";
import { setUpTools } from "./tools.js";
import { setUpVerdict } from "./verdict.js";
import { Work } from "./work.js";

/** @type {Element | null} */
let running = null;

function start() {
  const root = document.getElementById("editor");
  if (!root || root === running) return;
  running = root;
  const data = embedded("editor-data");
  const { design, locked, shelves, choose_first: chooseFirst } = data;
  const work = new Work(design, locked);
  for (const setUp of [bindFields, setUpEasel, setUpTools, setUpFormula]) setUp(work);
  setUpVerdict(work, data.class_id);
  const carriedOn = keepWork(work);
  setUpShelves(work, shelves)(chooseFirst && !carriedOn);
}

start();
document.addEventListener("regions", start); // A live region may bring a new editor.
