// Plays quiet sounds, made from tones so that there is nothing to load.

import { prefers } from "./preferences.js";
import { isVisible } from "./telegram.js";

/**
 * A tone has its start and length in seconds, the pitches that it slides between, and its volume.
 * @type {Record<"card" | "turn" | "knock" | "win", [number, number, number, number, number][]>}
 */
const SOUNDS = {
  card: [[0, 0.05, 900, 180, 0.07]],
  turn: [[0, 0.16, 659, 659, 0.05], [0.11, 0.3, 880, 880, 0.05]],
  knock: [[0, 0.09, 260, 90, 0.22], [0.14, 0.09, 240, 85, 0.22]],
  win: [[0, 0.2, 523, 523, 0.06], [0.12, 0.2, 659, 659, 0.06], [0.24, 0.2, 784, 784, 0.06], [0.36, 0.6, 1047, 1047, 0.06]],
};

/** @type {AudioContext | undefined} */
let context;

/** Makes the audio context early, since that is slow. Browsers let only a tap start it. */
export function prepareSound() {
  const make = () => prefers("sounds") && window.AudioContext && (context ??= new AudioContext());
  const wake = () => make() && context?.state !== "running" && context?.resume().catch(() => {});
  setTimeout(make);
  for (const gesture of ["click", "touchend"]) addEventListener(gesture, wake);
}

/** @param {keyof SOUNDS} name */
export function sound(name) {
  if (context?.state !== "running" || !prefers("sounds") || !isVisible()) return;
  for (const [delay, length, from, to, volume] of SOUNDS[name]) {
    const [tone, level, start] = [context.createOscillator(), context.createGain(), context.currentTime + delay];
    tone.type = "triangle";
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.004);
    level.gain.exponentialRampToValueAtTime(0.0001, start + length);
    tone.connect(level).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
