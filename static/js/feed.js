// One live object: its views arrive by socket, or by polling while there is none.

import { call, newKey, pause, QUERY, Refused } from "./api.js";
import { setServerNow } from "./clock.js";
import { byId } from "./dom.js";
import { goTo } from "./leaving.js";

const POLL = 2000;
const PING = 10_000;
const REPLY_WAIT = 4000;
const SLOWEST_RECONNECT = 15_000;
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

/** @template {{version: number}} View */
export class Feed {
  /** @param {string} path */
  constructor(path) {
    this.path = path;
    /** @type {View | null} */
    this.view = null;
    this.offline = false;
    this.failures = 0;
    this.heardAt = 0;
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
        await pause(Math.min(attempt * 500, POLL));
      }
    }
  }

  async refresh() {
    try {
      this.accept(await call(this.path));
      this.setOffline(false);
    } catch (error) {
      if (error instanceof Refused && error.code !== "throttled") leave();
      else this.setOffline(true);
    }
  }

  /** @param {View} view */
  accept(view) {
    const before = this.view;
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
      return; // Blocked outright: polling does the work.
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
    // At random, so that a class does not come back all in one instant.
    const wait = Math.min(SLOWEST_RECONNECT, 500 * 2 ** this.failures++);
    setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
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
    if (!this.isLive) this.refresh();
    else if (silent > PING) this.socket?.send('{"type":"ping"}');
  }

  /** @param {boolean} offline */
  setOffline(offline) {
    this.offline = offline;
    byId("offline").hidden = ![...feeds.values()].some((feed) => feed.offline);
  }
}

/** Signed out, or the object is gone. Home knows where they belong. */
const leave = () => goTo("/home/");

function catchUp() {
  if (!document.hidden) for (const feed of feeds.values()) feed.refresh();
}

document.addEventListener("visibilitychange", catchUp);
window.addEventListener("online", catchUp);
window.addEventListener("offline", catchUp);
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
