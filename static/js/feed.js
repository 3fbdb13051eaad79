// One live object: its views arrive by socket, or by polling while there is none.

import { backOff, call, newKey, pause, QUERY, Refused } from "./api.js";
import { setServerNow } from "./clock.js";
import { byId } from "./dom.js";
import { goTo, loadAgain } from "./leaving.js";

const POLL = 2000;
const PING = 10_000;
const REPLY_WAIT = 4000;
const OPENING_WAIT = 6000; // Polling beside a socket that is slow to open would slow it further.
const ENDED = [4401, 4404];

/** @type {Map<string, Feed<any>>} */
const feeds = new Map();

/** The page's one feed for a path such as `rounds/ID`.
 * @param {string} path @param {any} [view] the one that the page was rendered with
 * @returns {Feed<any>} */
export function feedFor(path, view) {
  const feed = feeds.get(path) ?? new Feed(path).follow();
  if (view) feed.accept(view);
  return feed;
}

/** An action on any object. One that the page does not follow gets no socket for it.
 * @param {string} address such as `rounds/ID/pause` @param {object} body */
export function sendTo(address, body) {
  const [kind, id, action] = address.split("/");
  return (feeds.get(`${kind}/${id}`) ?? new Feed(`${kind}/${id}`)).send(action, body);
}

/** @template {{version: number, language?: string}} View */
export class Feed {
  /** @param {string} path */
  constructor(path) {
    this.path = path;
    /** @type {View | null} */
    this.view = null;
    /** The first that a view named. @type {string | undefined} */
    this.language = undefined;
    this.offline = false;
    this.failures = 0;
    this.heardAt = 0;
    this.failedPolls = 0;
    this.pollAt = performance.now() + OPENING_WAIT;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {((view: View, before: View | null) => void)[]} */
    this.listeners = [];
    /** @type {Map<string, (reply: any) => void>} */
    this.awaited = new Map();
  }

  follow() {
    feeds.set(this.path, this);
    this.connect();
    setInterval(() => this.beat(), POLL);
    return this;
  }

  /** Called now if there is a view, and with each newer one.
   * @param {(view: View, before: View | null) => void} listener */
  watch(listener) {
    this.listeners.push(listener);
    if (this.view) listener(this.view, null);
  }

  /** Keeps trying, with one key, until the server has answered. Throws only `Refused`.
   * @param {string} type @param {object} [body] @returns {Promise<View>} */
  async send(type, body = {}) {
    const message = { ...body, key: newKey() };
    for (let attempt = 0; ; attempt++) {
      try {
        const view = await (this.isLive && !attempt
          ? this.bySocket(type, message)
          : call(`${this.path}/${type}`, message));
        this.setOffline(false);
        this.accept(view);
        return view;
      } catch (error) {
        if (error instanceof Refused && !["unavailable", "throttled"].includes(error.code))
          throw error;
        if (attempt) this.setOffline(true);
        if (attempt) await waitToRetry(backOff(attempt, error));
      }
    }
  }

  async refresh() {
    try {
      this.accept(await call(this.path));
      this.setOffline(false);
      this.failedPolls = this.pollAt = 0;
    } catch (error) {
      if (error instanceof Refused) return leave();
      this.setOffline(true);
      this.pollAt = performance.now() + backOff(++this.failedPolls, error);
    }
  }

  /** @param {View} view */
  accept(view) {
    const before = this.view;
    this.language ??= view.language;
    if (view.language !== this.language) loadAgain();
    if (before && view.version <= before.version) return;
    this.view = view;
    for (const listener of this.listeners) listener(view, before);
  }

  get isLive() {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  connect() {
    const query = `${QUERY || "?"}&viewer=${document.body.dataset.viewer}`;
    try {
      this.socket = new WebSocket(
        `${location.origin.replace("http", "ws")}/ws/v1/${this.path}${query}`,
      );
    } catch {
      this.pollAt = 0; // Blocked outright: polling does the work.
      return;
    }
    this.heardAt = performance.now();
    this.socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    this.socket.onclose = (event) => (ENDED.includes(event.code) ? leave() : this.drop());
  }

  drop() {
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
    for (const answer of this.awaited.values()) answer(null);
    if (!this.failures) this.pollAt = 0;
    setTimeout(() => this.connect(), backOff(++this.failures));
  }

  /** @param {any} message */
  hear(message) {
    this.heardAt = performance.now();
    this.failures = 0;
    this.setOffline(false);
    if (this.awaited.has(message.key)) this.awaited.get(message.key)?.(message);
    else if (message.type === "view") this.accept(message.view);
    if (message.type !== "pong") return;
    setServerNow(Date.parse(message.now));
    if (message.version > (this.view?.version ?? -1)) this.refresh();
  }

  /** @param {string} type @param {{key: string}} message @returns {Promise<View>} */
  async bySocket(type, message) {
    const timer = setTimeout(() => this.drop(), REPLY_WAIT);
    const reply = await new Promise((resolve) => {
      this.awaited.set(message.key, resolve);
      this.socket?.send(JSON.stringify({ ...message, type }));
    });
    clearTimeout(timer);
    this.awaited.delete(message.key);
    if (!reply) throw new Error("The socket closed.");
    if (reply.type === "error") throw new Refused(reply);
    return reply.view;
  }

  beat() {
    // Poor Wi-Fi leaves a socket open that carries nothing.
    const silent = performance.now() - this.heardAt;
    if (silent > PING + 3 * POLL) this.drop();
    if (this.isLive) {
      if (silent > PING) this.socket?.send('{"type":"ping"}');
    } else if (performance.now() >= this.pollAt) {
      this.pollAt = Number.POSITIVE_INFINITY; // Until this one is answered.
      this.refresh();
    }
  }

  /** @param {boolean} offline */
  setOffline(offline) {
    if (this.offline && !offline) document.dispatchEvent(new Event("back-online"));
    this.offline = offline;
    byId("offline").hidden = ![...feeds.values()].some((feed) => feed.offline);
  }
}

/** No longer than it takes to hear from the site again. @param {number} milliseconds */
const waitToRetry = (milliseconds) =>
  Promise.race([
    pause(milliseconds),
    new Promise((back) => document.addEventListener("back-online", back, { once: true })),
  ]);

/** Signed out, or the object is gone. Home knows where they belong, but a teacher's is not for
 * the projector. */
const leave = () =>
  goTo(QUERY ? `/classes/${document.body.dataset.class}/projector/?join` : "/home/");

function catchUp() {
  if (!document.hidden) for (const feed of feeds.values()) feed.refresh();
}

document.addEventListener("visibilitychange", catchUp);
window.addEventListener("online", catchUp);
window.addEventListener("offline", catchUp);
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
