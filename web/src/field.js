// A real input over the game's text field, so that input methods, a phone's keyboard and the browser's own
// caret, selection and paste all work. The game is told the whole text after each change.

import { scale } from "./display.js";
import { element } from "./dom.js";
import { EDITED, FOCUS, post } from "./queue.js";

export const field = /** @type {HTMLInputElement} */ (element("field"));

/** The field's id among the game's controls. */
let id = 0;
let focused = false;
let composing = false;

/** The input, while the game wants the keys to go to it. */
export const focusedField = () => (focused ? field : undefined);

/**
 * Whether a key is the input's to act on. The game needs only those that leave it.
 * @param {KeyboardEvent} event
 */
export function isForField(event) {
  // Safari ends a composition before it reports the Enter that did so, and marks that key only by this code.
  const inputMethod = event.isComposing || event.keyCode === 229;
  return event.target === field && (inputMethod || !["Enter", "Escape", "Tab", "ArrowDown"].includes(event.key));
}

/** @param {string} line as src/platform/web/mirror.rs writes it; empty if there is no field */
export function showField(line) {
  const opening = field.hidden;
  field.hidden = !line;
  if (!line) return void (focused = composing = false);
  const [label, text, ...numbers] = line.slice(0, -1).split("\t");
  const [x, y, width, height, newId, longest, digits, hasFocus] = numbers.map(Number);
  [id, focused] = [newId, hasFocus === 1];
  const [left, top] = [`${x / scale.x}px`, `${y / scale.y}px`];
  Object.assign(field.style, { left, top, width: `${width / scale.x}px`, height: `${height / scale.y}px` });
  Object.assign(field, { maxLength: longest, inputMode: digits ? "numeric" : "text" });
  field.setAttribute("aria-label", label);
  // They differ after a key on screen, or if the game refused something. Setting it would end a composition.
  if (field.value !== text && !composing) field.value = text;
  if (opening) field.select();
}

export function listenToField() {
  const tell = () => post(EDITED, [], [field.value]);
  field.oninput = tell;
  field.onfocus = () => focused || post(FOCUS, [id]);
  field.addEventListener("compositionstart", () => (composing = true));
  field.addEventListener("compositionend", () => {
    composing = false;
    tell();
  });
}
