// Gamepads. A browser tells of no change in one, so they are read often, but only while one is connected.
// The program hears only of changes, so a pad at rest costs no frame.

import { PAD, post } from "./queue.js";

const POLL_MS = 16;
const DEAD_ZONE = 0.35;

let timer = 0;
let [vendor, last] = [0, "0,0,0"];

/** Chromium writes "Vendor: 054c", and Firefox begins with "54c-". Safari gives only a name. */
function vendorOf(/** @type {string} */ id) {
  const digits = /(?:Vendor: |^)([\da-f]{3,4})[ -]/.exec(id)?.[1];
  return digits ? parseInt(digits, 16) : /DualS/.test(id) ? 0x054c : 0;
}

function poll() {
  const pads = navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
  let [buttons, stick] = [0, [0, 0]];
  for (const pad of pads) {
    const pressed = pad.buttons.slice(0, 16).reduce((bits, button, bit) => bits | (+button.pressed << bit), 0);
    const [right = 0, down = 0] = pad.axes;
    const leans = Math.hypot(right, down) > DEAD_ZONE;
    if (leans) stick = [Math.round(right * 10), Math.round(down * 10)];
    if (leans || pressed) vendor = vendorOf(pad.id);
    buttons |= pressed;
  }
  const state = String([buttons, ...stick]);
  if (state !== last) post(PAD, [vendor, buttons, ...stick]);
  last = state;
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
