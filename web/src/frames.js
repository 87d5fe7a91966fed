// Runs the program's frames: one after each input or when it asks, and otherwise none.

import { showTrouble, uncover } from "./cover.js";
import { silence } from "./sound.js";

/** A wait shorter than this, in milliseconds, is a wait for the next frame. */
const SHORTEST_WAIT = 17;
/** Milliseconds between frames of animation with no graphics card, where showing one costs 10 ms of CPU. */
const SOFTWARE_FRAME = 25;

/** @type {Program | undefined} */
let program;
let [requested, timer] = [0, 0];
let [shortestFrame, lastFrame, notBefore] = [0, 0, 0];
let drawn = false;
let lastWords = "";
/** Whether the canvas still holds the last frame, so that the program need paint only what has changed. */
let intact = false;

export const isRunning = () => program !== undefined;

/** Animation then runs at about 30 frames a second. Input is still drawn at once. */
export function paceForSoftware() {
  shortestFrame = SOFTWARE_FRAME;
}

export const showsLastFrame = () => intact;

/**
 * Its `main` is called straight after this.
 * @param {Program} loaded
 */
export function start(loaded) {
  program = loaded;
  requestFrame();
}

/**
 * @param {string} key of the text that says why
 * @param {string} [detail]
 */
export function stop(key, detail) {
  program = undefined;
  silence(true);
  showTrouble(key, detail);
}

/**
 * miniquad logs a panic just before the program traps.
 * @param {string} message
 */
export function notePanic(message) {
  lastWords = message;
  console.error(message);
}

/** @param {unknown} error that the program threw */
export function crash(error) {
  console.error(error);
  stop("crashed", `${error}\n${lastWords}`);
}

/** @param {() => void} call into the program, which is never entered again if it throws */
function attempt(call) {
  try {
    call();
  } catch (error) {
    crash(error);
  }
}

export function drawNow() {
  cancelAnimationFrame(requested);
  requested = 0;
  if (!program) return;
  if (!drawn) uncover();
  lastFrame = performance.now();
  attempt(program.frame);
  if (!drawn) performance.mark("first-frame");
  [drawn, intact] = [true, true];
}

/** Asks for a frame that is painted whole. */
export function repaint() {
  intact = false;
  requestFrame();
}

function drawWhenDue() {
  if (performance.now() < notBefore) requested = requestAnimationFrame(drawWhenDue);
  else drawNow();
}

export function requestFrame() {
  notBefore = 0;
  if (program) requested ||= requestAnimationFrame(drawWhenDue);
}

/** @param {number} seconds 0 for work that is shared out over frames, more for animation, and negative for never */
export function wakeIn(seconds) {
  if (timer) clearTimeout(timer);
  timer = 0;
  if (seconds * 1000 >= SHORTEST_WAIT) {
    timer = window.setTimeout(requestFrame, Math.min(seconds, 3600) * 1000);
  } else if (seconds === 0) {
    requestFrame();
  } else if (seconds > 0 && !requested) {
    requestFrame();
    notBefore = lastFrame + shortestFrame;
  }
}

/**
 * Sizing a canvas blanks it, so it is drawn again before the browser can show that.
 * @param {number} width
 * @param {number} height
 */
export function resized(width, height) {
  intact = false;
  attempt(() => program?.resize(width, height));
  if (drawn) drawNow();
}
