// The audio context that quad-snd plays through.

let silenced = false;

/** A browser's first context can take a fifth of a second to make. */
export function openSound() {
  audio_context ??= new AudioContext();
}

/** @param {boolean} wanted */
export function silence(wanted) {
  silenced = wanted;
  // A refusal only means that the next key or tap must try again.
  (wanted ? audio_context?.suspend() : audio_context?.resume())?.catch(() => {});
}

/** Browsers let sound start only from a key or a tap, and iOS stops it again after each call or alarm. */
export function resumeSoundOnInput() {
  for (const type of ["keydown", "pointerup", "touchend", "click"]) {
    addEventListener(type, () => silenced || audio_context?.state === "running" || silence(false), true);
  }
}
