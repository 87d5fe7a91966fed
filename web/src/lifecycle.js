// The page's coming and going.

import { canvas } from "./dom.js";
import { drawNow, repaint, requestFrame, stop } from "./frames.js";
import { IS_WEBKIT } from "./persistence.js";
import { FOCUS_GAINED, FOCUS_LOST, events, post } from "./queue.js";
import { silence } from "./sound.js";
import { listenToOtherTabs } from "./storage.js";

/** Pauses and saves at once: a page that is hidden gets no more frames, and may never come back. */
function leave() {
  post(FOCUS_LOST);
  drawNow();
}

export function listenToLifecycle() {
  // Safari opens a file picker, the clipboard or fullscreen only inside the gesture's own event.
  for (const type of IS_WEBKIT ? ["keydown", "mouseup", "touchend", "click"] : []) {
    addEventListener(type, () => events.length && drawNow());
  }
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  addEventListener("focus", () => post(FOCUS_GAINED));
  listenToOtherTabs(requestFrame);
  document.addEventListener("visibilitychange", () => {
    silence(document.hidden);
    if (document.hidden) leave();
    else post(FOCUS_GAINED);
  });
  addEventListener("pageshow", repaint);

  // macroquad can't make its textures and shaders again, but the game can start again from its save.
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    leave();
    stop("picture_lost");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}
