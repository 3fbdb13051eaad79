// Calls to the JSON routes.

import { setServerNow } from "./clock.js";

const PATIENCE = 8000;
const LONGEST_BACK_OFF = 10_000;

/** The site could not answer, and may have said when to try again. */
class Busy extends Error {
  /** @param {Response} response */
  constructor(response) {
    super(`The site answered ${response.status}.`);
    this.seconds = Number(response.headers.get("Retry-After")) || 0;
  }
}

/** The server said no, and why. */
export class Refused extends Error {
  /** @param {{error: string, message: string}} refusal */
  constructor(refusal) {
    super(refusal.message);
    this.code = refusal.error;
    /** @type {Record<string, any>} */
    this.refusal = refusal;
  }
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** How long to wait after so many failures in a row. At random, so that a class does not come
 * back all in one instant. @param {number} failures from 1 @param {unknown} [error] the last */
export function backOff(failures, error) {
  const asked = error instanceof Busy ? error.seconds * 1000 : 0;
  const wait = Math.min(LONGEST_BACK_OFF, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
  return Math.max(asked, wait);
}

/** A projector asks for the spectator's view of everything. */
export const QUERY = document.documentElement.classList.contains("wall") ? "?as=projector" : "";

/** `fetch`, giving up on a network that swallows the request. Throws if it is worth a retry.
 * @param {string} url @param {RequestInit} [options] */
export async function fetchSoon(url, options = {}) {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), PATIENCE);
  const response = await fetch(url, { ...options, signal: stop.signal });
  setServerNow(Date.parse(response.headers.get("Date") ?? ""));
  if (response.status >= 500 || response.status === 429) throw new Busy(response);
  return response;
}

/** GET, or POST if there is a body. Throws `Refused`, or another error if it is worth a retry.
 * @param {string} path such as `rounds/ID/ask` @param {object} [body] @returns {Promise<any>} */
export async function call(path, body) {
  const response = await fetchSoon(`/api/v1/${path}${path.includes("?") ? "" : QUERY}`, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: {
      "Accept-Language": document.documentElement.lang,
      "Content-Type": "application/json",
      "X-CSRFToken": csrfToken(),
      // Another tab may since have signed someone else in.
      "X-Viewer": document.body.dataset.viewer ?? "",
    },
  });
  const answer = await response.json();
  if (!response.ok) throw new Refused(answer);
  return answer;
}
