// The audio context that quad-snd plays through.

import { useAudio } from "quad";

/** @type {AudioContext | undefined} */
let context;
let silenced = false;

/** A browser's first context can take a fifth of a second to make. */
export function openSound() {
  context ??= new AudioContext();
  useAudio(context);
}

/** @param {boolean} wanted */
export function silence(wanted) {
  silenced = wanted;
  // A refusal only means that the next key or tap must try again.
  (wanted ? context?.suspend() : context?.resume())?.catch(() => {});
}

/** Browsers let sound start only from a key or a tap, and iOS stops it again after each call or alarm. */
export function resumeSoundOnInput() {
  for (const type of ["keydown", "pointerup", "touchend", "click"]) {
    addEventListener(type, () => silenced || context?.state === "running" || silence(false), true);
  }
}
