// The filters of the Patterns pages. The page stays put, so that a keyboard keeps its place.

import { all, byId } from "../../dom.js";

const form = /** @type {HTMLFormElement} */ (byId("browse"));
let latest = 0;

form.addEventListener("change", async () => {
  const turn = ++latest;
  const address = new URL(form.action);
  for (const [name, value] of new FormData(form))
    if (value) address.searchParams.set(name, `${value}`);
  const html = await fetch(address.href)
    .then((response) => response.text())
    .catch(() => "");
  if (turn !== latest) return;
  const page = new DOMParser().parseFromString(html, "text/html");
  const shelved = page.getElementById("shelved");
  if (!shelved) return form.submit(); // The browser, or the site, then says what is wrong.
  byId("shelved").replaceWith(shelved);
  all("nav", form)[0].replaceWith(all(".shelf-links", page.body)[0]);
  history.replaceState(null, "", address.href);
});
