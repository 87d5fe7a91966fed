// The one ordered stream of events. The numbers are those of src/platform/web/events.rs.

import { isRunning, requestFrame } from "./frames.js";

export const [DOWN, MOVE, UP, CANCEL, PRESS, RELEASE, WHEEL, FOCUS_LOST, FOCUS_GAINED] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
export const [FOCUS, ACTIVATE, CELL, PASTED, FILE, COPIED, CLIPBOARD_EMPTY] = [9, 10, 11, 12, 13, 14, 15];
export const [PAD, LEGEND, NAVIGATE, STORAGE_EXPIRES, EDITED, NO_WORDS] = [16, 17, 18, 19, 20, 21];

/** @type {number[][]} */
export const events = [];
/**
 * The texts and files of those events, in the same order.
 * @type {(string | Uint8Array)[]}
 */
export const attachments = [];

/**
 * @param {number} kind
 * @param {number[]} [values] at most six
 * @param {(string | Uint8Array)[]} [attached]
 */
export function post(kind, values = [], attached = []) {
  if (!isRunning()) return;
  events.push([kind, ...values]);
  attachments.push(...attached);
  requestFrame();
}
