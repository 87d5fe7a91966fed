// Gamepads. A browser tells of no change in one, so they are read often, but only while one is connected.
// The program hears only of changes, so a pad at rest costs no frame.

import { isRunning } from "./frames.js";
import { PAD, post } from "./queue.js";

const POLL_MS = 16;
const DEAD_ZONE = 0.35;

/** The layouts of src/platform/gamepad.rs. */
const [GONE, STANDARD, TRIGGER_AXES, LINUX_XBOX, UNKNOWN] = [-1, 0, 1, 2, 3];

let timer = 0;
/**
 * What the program was last told of each pad, by its index.
 * @type {Map<number, string>}
 */
const told = new Map();

/** Chromium writes "Vendor: 054c", and Firefox begins with "54c-". Safari gives only a name. */
function vendorOf(/** @type {string} */ id) {
  const digits = /(?:Vendor: |^)([\da-f]{3,4})[ -]/.exec(id)?.[1];
  return digits ? parseInt(digits, 16) : /DualS/.test(id) ? 0x054c : 0;
}

function layoutOf(/** @type {Gamepad} */ { id, mapping, axes, buttons }) {
  const isFirefox = /^[\da-f]{3,4}-/.test(id);
  if (mapping === "standard") return isFirefox && axes.length === 6 ? TRIGGER_AXES : STANDARD;
  return axes.length === 8 && buttons.length <= 12 && /x-?box/i.test(id) ? LINUX_XBOX : UNKNOWN;
}

function stateOf(/** @type {Gamepad} */ pad) {
  const buttons = pad.buttons.slice(0, 16).reduce((bits, button, bit) => bits | (+button.pressed << bit), 0);
  const axes = new Int8Array(8);
  axes.set(pad.axes.slice(0, 8).map((lean) => (Math.abs(lean) > DEAD_ZONE ? Math.round(lean * 10) : 0)));
  return [layoutOf(pad), vendorOf(pad.id), buttons, ...new Int32Array(axes.buffer)];
}

function poll() {
  const pads = navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
  for (const index of told.keys()) {
    if (pads.some((pad) => pad.index === index)) continue;
    told.delete(index);
    post(PAD, [index, GONE]);
  }
  for (const pad of isRunning() ? pads : []) {
    const state = stateOf(pad);
    if (told.get(pad.index) !== String(state)) post(PAD, [pad.index, ...state]);
    told.set(pad.index, String(state));
  }
  timer = pads.length ? window.setTimeout(poll, POLL_MS) : 0;
}

export function listenToGamepads() {
  addEventListener("gamepadconnected", () => timer || poll());
  try {
    poll();
  } catch {
    // Over plain HTTP, and in a frame that is not allowed them, there are no pads.
  }
}
