// Each stroke becomes one event with its key and its character, both by the player's layout.

import { dialog } from "./dom.js";
import { isRunning } from "./frames.js";
import { PRESS, RELEASE, post } from "./queue.js";

// These two, then the named keys, are in the order of `NAMED_KEYS` in src/platform/web/events.rs.
const OTHER = 0;
export const MODIFIER = 1;
const NAMED = "ArrowUp,ArrowRight,ArrowDown,ArrowLeft,Enter, ,Escape,Tab,Backspace,Delete,PageUp,PageDown".split(",");
/** A dead key, too, only changes what the next key types. */
const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "Dead"];
/** With Ctrl or Command these letters are the game's; every other shortcut is the browser's. */
const SHORTCUTS = ["z", "y"];

/**
 * What each key that is down was pressed as, for its release to match whatever Shift has done since.
 * @type {Map<string, number>}
 */
const held = new Map();

/** @param {string} name as in `KeyboardEvent.key` */
const named = (name) => NAMED.indexOf(name) + 2;

/** @param {KeyboardEvent} event */
function keyOf({ key, code }) {
  if (MODIFIERS.includes(key)) return MODIFIER;
  if (NAMED.includes(key)) return named(key);
  if ([...key].length !== 1) return undefined;
  // Digits go by place, being shifted on some layouts, and so do the letters of other alphabets.
  const byPlace = (/\p{L}/u.test(key) ? /^(?:Key|Digit)(.)$/ : /^Digit(.)$/).exec(code)?.[1];
  return (/^[a-z\d]$/i.test(key) ? key : byPlace)?.toLowerCase().charCodeAt(0) ?? OTHER;
}

/**
 * @param {KeyboardEvent} event
 * @param {(backward: boolean) => boolean} tabLeaves
 */
function press(event, tabLeaves) {
  const key = keyOf(event);
  if (key === undefined || event.isComposing || dialog.open || !isRunning()) return;
  const printable = [...event.key].length === 1;
  // Windows reports AltGr as Ctrl with Alt, and macOS types symbols with plain Alt.
  const altTypes = printable && (event.getModifierState("AltGraph") || !/^[a-z\d ]$/i.test(event.key));
  const ctrl = (event.ctrlKey && !event.altKey) || event.metaKey;
  if (key !== MODIFIER) {
    if (event.altKey && !altTypes) return;
    if (ctrl && !SHORTCUTS.includes(String.fromCharCode(key))) return;
    if (event.key === "Tab" && tabLeaves(event.shiftKey)) return;
    event.preventDefault();
  }
  held.set(event.code, key);
  const character = printable && !ctrl ? (event.key.codePointAt(0) ?? 0) : 0;
  post(PRESS, [key, character, +event.repeat | (+event.shiftKey << 1) | (+ctrl << 2)]);
}

/** @param {KeyboardEvent} event */
function release(event) {
  // macOS reports no other release while Command is down.
  for (const [code, key] of held) {
    if (code !== event.code && event.key !== "Meta") continue;
    // Or Firefox would click the focused button on the release of Space.
    if (key !== MODIFIER) event.preventDefault();
    held.delete(code);
    post(RELEASE, [key]);
  }
}

/** @param {string} name as in `KeyboardEvent.key` */
export function strike(name) {
  post(PRESS, [named(name), 0, 0]);
  post(RELEASE, [named(name)]);
}

/** @param {(backward: boolean) => boolean} tabLeaves whether Tab would now go past the game's controls */
export function listenToKeyboard(tabLeaves) {
  addEventListener("keydown", (event) => press(event, tabLeaves));
  addEventListener("keyup", release);
  addEventListener("blur", () => held.clear());
}
