// What lies over the canvas while the game loads, or once it can't go on.

import { dialog, element, text } from "./dom.js";

const progress = /** @type {HTMLProgressElement} */ (element("progress"));

const play = /** @type {HTMLButtonElement} */ (element("play"));
/** Whether the button has been pressed. */
export let wantsToPlay = false;

/** Shows the title's leading card, and remembers a press of it. Other presses are aimed at nothing. */
export function offerPlay() {
  [element("tale").textContent, element("pitch").textContent] = [text("title.together"), text("title.together.pitch")];
  play.hidden = false;
  // A link or a reload leads past the title by itself.
  const keys = [...new URLSearchParams(location.search).keys()];
  play.disabled = Boolean(location.hash) || keys.some((key) => key !== "lang");
  if (play.disabled) return;
  // A press may outlast the cover, and then makes no click.
  play.onpointerdown = play.onclick = () => {
    wantsToPlay = true;
    element("promise").textContent = text("will_start");
  };
  play.focus({ preventScroll: true });
}

/** @param {number} part from 0 to 1 */
export function showProgress(part) {
  progress.hidden = Boolean(element("trouble").textContent);
  progress.setAttribute("aria-label", text("loading"));
  progress.value = part;
}

export function uncover() {
  element("cover").hidden = play.disabled = true;
  element("stage").hidden = false;
}

/**
 * @param {string} key of the text that says what is wrong
 * @param {string} [detail] for a bug report
 */
export function showTrouble(key, detail = "") {
  const reload = element("reload");
  if (dialog.open) dialog.close();
  element("cover").hidden = reload.hidden = false;
  play.hidden = progress.hidden = element("promise").hidden = true;
  element("stage").hidden = element("board").hidden = element("screen").hidden = true;
  element("trouble").textContent = text(key);
  element("detail").textContent = detail;
  reload.textContent = text("reload");
  reload.onclick = () => location.reload();
  reload.focus();
}
