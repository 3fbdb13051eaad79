// Server-rendered pages that keep themselves up to date. When the feed named by the body's
// `data-feed` changes, the page is fetched again and each `[data-live]` element is morphed.

import { backOff, fetchSoon, pause } from "./api.js";
import { all } from "./dom.js";
import { isLeaving } from "./leaving.js";
import { morph } from "./morph.js";

// A busy feed changes far more often than a page is worth rendering.
const USUAL_GAP = 700;
// A site that is slow to answer is asked less often.
const REST = 4;
const LONGEST_REST = 4000;

let wanted = false;
let working = false;
let gap = USUAL_GAP;

/** For a page whose feed changes only when someone presses a button, and is waiting to see it. */
export function refreshWithoutGaps() {
  gap = 0;
}

export async function refreshRegions() {
  wanted = true;
  if (working) return;
  working = true;
  for (let failures = 0; wanted && !isLeaving(); ) {
    wanted = false;
    try {
      const began = performance.now();
      await fetchRegions();
      failures = 0;
      if (gap) await pause(gap + Math.min(LONGEST_REST, REST * (performance.now() - began)));
    } catch (error) {
      wanted = true;
      await pause(backOff(++failures, error));
    }
  }
  working = false;
}

async function fetchRegions() {
  const response = await fetchSoon(location.href, { headers: { "X-Regions": "1" } });
  if (response.redirected) return location.assign(response.url);
  // What the page showed is no longer open to this person, such as a pattern that was hidden.
  if (response.status === 409) return location.replace(response.url);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const region of all("[data-live]")) {
    const fresh = page.getElementById(region.id);
    if (fresh) morph(region, fresh.childNodes);
  }
  document.dispatchEvent(new Event("regions"));
}
