// The window's short sounds. They start switched off, since a whole class has devices in one room.

import { keep, kept } from "./kept.js";

/** A major pentatonic scale, in which no two notes clash. */
const SCALE = [523, 587, 659, 784, 880, 1047, 1175, 1319, 1568];

/** @type {AudioContext | undefined} */
let audio;

export function hasSound() {
  return kept("sound") === "on";
}

export function switchSound() {
  keep("sound", hasSound() ? null : "on");
  sounds.square();
}

/**
 * @param {number[]} pitches
 * @param {number} gap Seconds from one note to the next.
 * @param {number} seconds How long each rings.
 */
function play(pitches, gap, seconds) {
  if (!hasSound() || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  // Until the first touch a browser plays nothing, and would then play all that it was given at once.
  if (audio.state !== "running") audio.resume();
  if (audio.state !== "running" && navigator.userActivation?.hasBeenActive === false) return;
  for (const [place, frequency] of pitches.entries()) {
    const [note, volume] = [new OscillatorNode(audio, { frequency, type: "triangle" }), new GainNode(audio)];
    const start = audio.currentTime + place * gap;
    volume.gain.setValueAtTime(0.16, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + seconds);
  }
}

/**
 * @param {number} gap
 * @param {number[]} degrees
 */
function tune(gap, degrees) {
  play(
    degrees.map((degree) => SCALE[degree]),
    gap,
    0.45,
  );
}

export const sounds = {
  stroke: () => play([440], 0, 0.1),
  cube: () => play([260, 330], 0.2, 0.14),
  square: () => tune(0.09, [3, 5]),
  hidden: () => tune(0.13, [1, 4, 6]),
  /** @param {number} count */
  tick: (count) => play([SCALE[count]], 0, 0.14),
  found: () => tune(0.08, [3, 5, 7, 8]),
  miss: () => tune(0.18, [2, 0]),
  objective: () => tune(0.11, [0, 2, 3, 5, 3, 5]),
  victory: () => tune(0.13, [0, 2, 3, 5, 2, 3, 5, 8]),
};
