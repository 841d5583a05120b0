// Soft sounds and a buzz, made here. Play one only for what the screen already shows everybody.

import { recall } from "../memory/storage.js";

/** @param {number} hertz @param {number} start @param {number} length both in seconds */
const tone = (hertz, start, length) => ({ hertz, start, length });
/** Each is its tones, and a buzz in milliseconds. */
const SOUNDS = {
  turn: { tones: [tone(523, 0, 0.14), tone(784, 0.13, 0.3)], buzz: [60, 60, 60] },
  place: { tones: [tone(330, 0, 0.06)], buzz: [8] },
  right: { tones: [tone(659, 0, 0.1), tone(880, 0.07, 0.18)], buzz: [20] },
  wrong: { tones: [tone(220, 0, 0.12), tone(185, 0.1, 0.2)], buzz: [70] },
  six: {
    tones: [
      tone(523, 0, 0.15),
      tone(659, 0.11, 0.15),
      tone(784, 0.22, 0.15),
      tone(1047, 0.33, 0.5),
    ],
    buzz: [40, 40, 40, 40, 120],
  },
  hurry: { tones: [tone(698, 0, 0.08), tone(698, 0.2, 0.08)], buzz: [40, 120, 40] },
};
const LOUDNESS = 0.07;

/** @type {AudioContext | undefined} */
let audio;
let touched = false;

// Turns sound and buzzing on at the first tap or key, since browsers allow neither before.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    touched = true;
    if (recall("muted") || !("AudioContext" in window)) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => null);
  });
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!touched || recall("muted")) return;
  const { tones, buzz } = SOUNDS[name];
  if ("vibrate" in navigator) navigator.vibrate(buzz);
  if (audio?.state !== "running") return;
  for (const { hertz, start, length } of tones) {
    const [wave, volume] = [audio.createOscillator(), audio.createGain()];
    const at = audio.currentTime + start;
    wave.frequency.value = hertz;
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(LOUDNESS, at + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0001, at + length);
    wave.connect(volume).connect(audio.destination);
    wave.start(at);
    wave.stop(at + length);
  }
}
