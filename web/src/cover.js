// What lies over the canvas while the game loads, or once it can't go on.

import { dialog, element, text } from "./dom.js";

const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/** @param {number} part from 0 to 1 */
export function showProgress(part) {
  progress.hidden = Boolean(element("trouble").textContent);
  progress.setAttribute("aria-label", text("loading"));
  progress.value = part;
}

export function uncover() {
  element("cover").hidden = true;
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
  progress.hidden = element("stage").hidden = element("board").hidden = element("screen").hidden = true;
  element("trouble").textContent = text(key);
  element("detail").textContent = detail;
  reload.textContent = text("reload");
  reload.onclick = () => location.reload();
  reload.focus();
}
