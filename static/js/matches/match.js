// The page around a board, for players, watchers and the projector.

import { call, Refused } from "../api.js";
import { secondsUntil } from "../clock.js";
import { byId, embedded, setText } from "../dom.js";
import { feedFor } from "../feed.js";
import { showRefusal } from "../forms.js";
import { announce, confirm, toast } from "../notices.js";
import { gettext } from "../text.js";
import { mountBoard } from "./table.js";

/** @typedef {import("./table.js").MatchView} MatchView */

const HURRY = 5;

/** @type {MatchView} */
let current = embedded("view");
const feed = feedFor(`matches/${current.id}`, current);
const resignButton = document.getElementById("resign");
// The players can see any other screen, the projector above all.
const isTeachersOwn = document.getElementById("controls") !== null;

/** @param {object} move */
async function send(move) {
  try {
    return await feed.send("moves", { version: current.version, move });
  } catch (error) {
    showRefusal(error);
    feed.refresh();
    return null;
  }
}

async function hint() {
  try {
    return (await call(`${feed.path}/hint`)).cells;
  } catch (error) {
    toast(
      error instanceof Refused ? error.message : gettext("The hint did not arrive. Try again."),
    );
    return null;
  }
}

async function resign() {
  const question = current.wins_by_resigning
    ? {
        title: gettext("Stop playing?"),
        text: gettext("Everyone else has forfeited or resigned, so you still win."),
        yes: gettext("Stop playing"),
      }
    : {
        title: gettext("Resign from this match?"),
        text: gettext("You will lose it."),
        yes: gettext("Resign"),
      };
  if (await confirm(question)) send({ resign: true });
}

function drawTurnClock() {
  const clock = byId("turn-clock");
  const ends = current.status === "playing" ? current.turn_ends_at : null;
  clock.hidden = !ends;
  if (!ends) return;
  const left = secondsUntil(ends);
  const text = gettext("%(seconds)s s", { seconds: left });
  if (left === HURRY && clock.textContent !== text && current.turn === current.seat) {
    announce(gettext("5 seconds left."));
  }
  clock.classList.toggle("low", left <= HURRY);
  setText(clock, text);
}

/** @param {MatchView} view @param {MatchView | null} before */
function drawPage(view, before) {
  const playing =
    view.status === "playing" && view.seat !== null && !view.resigned.includes(view.seat);
  if (resignButton) resignButton.hidden = !playing;
  byId("board").classList.toggle("paused", view.status === "paused" && !isTeachersOwn);
  drawTurnClock();
  if (!before) return;
  if (before.status === "paused" && view.status === "playing")
    announce(gettext("The match goes on."));
  view.players.forEach(({ name, bot }, seat) => {
    if (bot && !before.players[seat].bot)
      toast(gettext("A bot now plays for %(name)s.", { name }), "info");
  });
}

const bannerText = () => byId("banner").querySelector("h2")?.parentElement?.textContent?.trim();
let announced = bannerText();

/** The server draws the banner, so it arrives a moment after the view. */
function announceBanner() {
  const text = bannerText();
  if (text && text !== announced) announce(text);
  announced = text;
}

async function start() {
  const table = { send, hint };
  const draw = await mountBoard(current, table);
  feed.watch((/** @type {MatchView} */ view, /** @type {MatchView | null} */ before) => {
    // A seat that was taken over or given back is seen from another side of the board.
    if (before && view.seat !== before.seat) return location.reload();
    current = view;
    drawPage(view, before);
    draw(view, before);
  });
}

resignButton?.addEventListener("click", resign);
document.addEventListener("regions", announceBanner);
setInterval(drawTurnClock, 250);
start();
