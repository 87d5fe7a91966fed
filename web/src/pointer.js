// The mouse, fingers and pens, in the canvas's own pixels.

import { scale } from "./display.js";
import { canvas } from "./dom.js";
import { CANCEL, DOWN, MOVE, UP, WHEEL, post } from "./queue.js";

const MOUSE = -1;
const RIGHT_BUTTON = -2;
/** The left and the right. */
const BUTTONS = [0, 2];
/** Units scrolled for a pixel, a line and a page of the wheel. */
const WHEEL_STEPS = [1, 20, 400];

/**
 * @param {number} phase
 * @param {PointerEvent} event
 */
function point(phase, event) {
  const button = phase !== MOVE && event.button === 2 ? RIGHT_BUTTON : MOUSE;
  const tool = event.pointerType === "touch" ? event.pointerId & 0x7fffffff : button;
  post(phase, [tool, event.clientX * scale.x, event.clientY * scale.y]);
}

/** @param {() => void} takeFocus */
export function listenToPointers(takeFocus) {
  canvas.onpointerdown = (event) => {
    if (!BUTTONS.includes(event.button)) return;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    takeFocus();
    point(DOWN, event);
  };
  canvas.onpointermove = (event) => point(MOVE, event);
  canvas.onpointerup = (event) => BUTTONS.includes(event.button) && point(UP, event);
  canvas.onpointercancel = (event) => point(CANCEL, event);
  canvas.onpointerleave = (event) => event.pointerType !== "touch" && point(CANCEL, event);
  // These would move the focus, open a menu under a held finger, or bring up iOS's magnifier.
  for (const type of ["mousedown", "contextmenu", "touchstart"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
  canvas.onwheel = (event) => {
    // With Ctrl, it is the browser's zoom.
    if (event.ctrlKey) return;
    event.preventDefault();
    post(WHEEL, [Math.round(event.deltaY * WHEEL_STEPS[event.deltaMode])]);
  };
}
