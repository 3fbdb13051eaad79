// Server-rendered pages that keep themselves up to date. When the feed named by the body's
// `data-feed` changes, the page is fetched again and each `[data-live]` element is morphed.

import { fetchSoon, pause } from "./api.js";
import { all } from "./dom.js";
import { morph } from "./morph.js";

const AT_MOST_EVERY = 700;

let wanted = false;
let working = false;

export async function refreshRegions() {
  wanted = true;
  if (working) return;
  working = true;
  while (wanted) {
    wanted = false;
    try {
      await fetchRegions();
    } catch {
      wanted = true;
    }
    await pause(AT_MOST_EVERY);
  }
  working = false;
}

async function fetchRegions() {
  const response = await fetchSoon(location.href, { headers: { "X-Regions": "1" } });
  if (response.status >= 500) throw new Error(`The site answered ${response.status}.`);
  if (response.redirected) return location.assign(response.url);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const region of all("[data-live]")) {
    const fresh = page.getElementById(region.id);
    if (fresh) morph(region, fresh.childNodes);
  }
  document.dispatchEvent(new Event("regions"));
}
