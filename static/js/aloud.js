// Reading a page's instruction aloud, with a voice that is on the device. A browser's other voices
// send the text to a server, so without one of its own the button stays hidden.

import { all, byId } from "./dom.js";

const button = byId("aloud");
const [language] = document.documentElement.lang.split("-");
const CANTONESE = /^zh-(hk|mo)|-yue/;
const UNSPOKEN = ".code, [aria-hidden=true]";

/** Android writes `zh_CN`. @param {SpeechSynthesisVoice} voice */
const tagOf = (voice) => voice.lang.toLowerCase().replace(/_/g, "-").replace(/^cmn/, "zh");

function ownVoice() {
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === language)
    .filter((voice) => !CANTONESE.test(tagOf(voice)));
  const usual = voices.find((voice) => tagOf(voice) === navigator.language.toLowerCase());
  return voices.find((voice) => voice.default) ?? usual ?? voices[0];
}

/** @param {Element} element */
const isShown = (element) =>
  element.getClientRects().length > 0 && !element.closest(".unseen, details:not([open])");

/** What is marked `data-aloud`. A page with none, such as the rules, is read from the top. */
function instruction() {
  const marked = all("[data-aloud]").filter(isShown);
  const parts = marked.length ? marked : all("h1, h2, h3, p, li, .field > *", byId("main"));
  const shown = parts.filter(isShown);
  return shown.filter((part) => !shown.some((outer) => outer !== part && outer.contains(part)));
}

/** A symbol in a sentence is called by its name. @param {Node} node @returns {string} */
function wordsIn(node) {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
  if (node.matches(UNSPOKEN) || !isShown(node)) return "";
  if (node.matches(".inline-symbol")) return ` ${node.getAttribute("aria-label")} `;
  const words = [...node.childNodes].map(wordsIn).join("");
  return getComputedStyle(node).display === "inline" ? words : ` ${words} `;
}

/** Safari drops the events of an utterance that nothing holds. @type {SpeechSynthesisUtterance[]} */
let queued = [];

function stop() {
  queued = [];
  speechSynthesis.cancel();
  button.setAttribute("aria-pressed", "false");
}

function read() {
  const voice = ownVoice();
  const texts = instruction().map((part) => wordsIn(part).replace(/\s+/g, " ").trim());
  if (!voice) return;
  queued = texts.filter(Boolean).map((text) => new SpeechSynthesisUtterance(text));
  button.setAttribute("aria-pressed", `${queued.length > 0}`);
  for (const utterance of queued) {
    utterance.voice = voice;
    utterance.lang = voice.lang;
    utterance.onend = utterance.onerror = () => utterance === queued[queued.length - 1] && stop();
    speechSynthesis.speak(utterance);
  }
}

function offer() {
  button.hidden = !ownVoice();
}

offer();
speechSynthesis.onvoiceschanged = offer; // Most browsers list them only after a moment.
button.addEventListener("click", () => (queued.length ? stop() : read()));
window.addEventListener("pagehide", stop);
