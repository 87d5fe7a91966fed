// Asks the browser not to erase the save. Firefox puts that question to the player, so it waits until they have played.

import { STORAGE_EXPIRES, post } from "./queue.js";

const ADVISED = "gridtales.advised";
/** Safari, and every browser on an iPhone. */
export const IS_WEBKIT = navigator.vendor.startsWith("Apple");

let [hasPlayed, hasAsked] = [false, false];

async function ask() {
  try {
    const isKept = await navigator.storage?.persist?.();
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    if (!IS_WEBKIT || isKept || isInstalled || localStorage.getItem(ADVISED)) return;
    localStorage.setItem(ADVISED, "1");
    post(STORAGE_EXPIRES);
  } catch {
    // With no storage there is nothing to keep.
  }
}

/**
 * Asks on the first return to a menu from a game.
 * @param {string} address of the screen on top
 */
export function keepStorage(address) {
  const isPlay = /[?&](game|continue)=|#/.test(address);
  hasPlayed ||= isPlay;
  if (hasPlayed && !isPlay && !hasAsked) ask();
  hasAsked ||= hasPlayed && !isPlay;
}
