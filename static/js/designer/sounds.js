// The projector's brief sounds, made in the browser. They are off until the teacher turns them on.

const CHOICE = "sound.1";
const BEAT = 0.11;

/** Semitones from the A above middle C, a beat apart. */
const TUNES = {
  tick: [12],
  step: [0, 7],
  held: [3, 7, 10],
  surprise: [10, 9, 16],
  pattern: [-2, 0, 3, 5, 7, 10, 12, 15],
  fanfare: [3, 3, 3, 10, 7, 10, 15],
};

const button = document.getElementById("sound");
/** @type {AudioContext | undefined} */
let audio;

const isOn = () => button?.getAttribute("aria-pressed") === "true";

/** @param {keyof typeof TUNES} tune */
export function sound(tune) {
  if (!isOn()) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [beat, pitch] of TUNES[tune].entries()) note(audio, beat * BEAT, pitch);
}

/** @param {AudioContext} context @param {number} delay @param {number} pitch */
function note(context, delay, pitch) {
  const at = context.currentTime + delay;
  const tone = new OscillatorNode(context, {
    type: "triangle",
    frequency: 440 * 2 ** (pitch / 12),
  });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setTargetAtTime(0.2, at, 0.004);
  volume.gain.setTargetAtTime(0, at + 0.02, BEAT / 2);
  tone.connect(volume).connect(context.destination);
  tone.start(at);
  tone.stop(at + 3 * BEAT);
}

button?.addEventListener("click", () => {
  button.setAttribute("aria-pressed", `${!isOn()}`);
  sound("step");
  try {
    localStorage.setItem(CHOICE, `${isOn()}`);
  } catch {} // Storage is switched off, so the choice lasts for this page.
});
try {
  button?.setAttribute("aria-pressed", localStorage.getItem(CHOICE) ?? "false");
} catch {} // As above.
