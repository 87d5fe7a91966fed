// The page's address, and its coming and going.

import { canvas } from "./dom.js";
import { drawNow, requestFrame, stop } from "./frames.js";
import { FOCUS_GAINED, FOCUS_LOST, post } from "./queue.js";
import { silence } from "./sound.js";
import { CURRENT } from "./storage.js";

/** Marks a history entry whose address has been acted on. */
const PLAYED = "played";

/** What to open. After a reload it is the menu: to open the address again would replace the game in progress. */
export function launch() {
  if (history.state !== PLAYED) return location.search + location.hash;
  const lang = new URLSearchParams(location.search).get("lang");
  return lang ? `?${new URLSearchParams({ lang })}` : "";
}

/** Pauses and saves at once: a page that is hidden gets no more frames, and may never come back. */
function leave() {
  post(FOCUS_LOST);
  drawNow();
}

export function listenToLifecycle() {
  for (const type of ["keydown", "pointerdown", "click"]) {
    addEventListener(type, () => history.state === PLAYED || history.replaceState(PLAYED, ""), { once: true });
  }
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  addEventListener("focus", () => post(FOCUS_GAINED));
  addEventListener("storage", ({ key }) => key === CURRENT && !document.hidden && post(FOCUS_GAINED));
  document.addEventListener("visibilitychange", () => {
    silence(document.hidden);
    if (document.hidden) leave();
    else post(FOCUS_GAINED);
  });
  addEventListener("pageshow", requestFrame);
  // A link that differs only in its level's code loads no page by itself.
  addEventListener("hashchange", () => location.reload());

  // macroquad can't make its textures and shaders again, but the game can start again from its save.
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    leave();
    stop("picture_lost");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}
