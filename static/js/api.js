// Calls to the JSON routes.

import { setServerNow } from "./clock.js";

const PATIENCE = 8000;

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

/** A projector asks for the spectator's view of everything. */
export const QUERY = document.documentElement.classList.contains("wall") ? "?as=projector" : "";

/** `fetch`, giving up on a network that swallows the request.
 * @param {string} url @param {RequestInit} [options] */
export function fetchSoon(url, options = {}) {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), PATIENCE);
  return fetch(url, { ...options, signal: stop.signal });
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
  setServerNow(Date.parse(response.headers.get("Date") ?? ""));
  if (response.status >= 500) throw new Error(`The site answered ${response.status}.`);
  const answer = await response.json();
  if (!response.ok) throw new Refused(answer);
  return answer;
}
