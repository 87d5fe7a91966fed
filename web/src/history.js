// Keeps the browser's history in step with the game's stack of screens: an entry for each, so that Back closes one.
// An entry's state is the game's place there: the address of each screen from the title up.

import { NAVIGATE, post } from "./queue.js";

/** In a frame the history is shared with the page around it, so only the address is kept up. */
const HAS_HISTORY = window === top;

/** @type {string[]} */
let wanted = [];
/** The language that the address asked for, until the player chooses one. */
let lang = "";
/** Whether the page itself has asked to go back, and has not yet arrived. */
let rewinding = false;

/** @returns {string[]} */
export const entry = () => (Array.isArray(history.state) ? history.state : []);

/** @param {string[]} place */
function urlOf(place) {
  const [query, fragment = ""] = place[place.length - 1].split(/(?=#)/);
  const [search, hash] = query.startsWith("#") ? ["", query] : [query, fragment];
  const language = lang && `${search ? "&" : "?"}lang=${lang}`;
  return location.pathname + search + language + hash;
}

function catchUp() {
  if (rewinding || !wanted.length) return;
  const here = entry();
  // The highest entry that can stay, perhaps under another address.
  let kept = HAS_HISTORY ? Math.min(Math.max(here.length, 1), wanted.length) : wanted.length;
  const differs = here.findIndex((address, height) => address !== wanted[height]);
  if (HAS_HISTORY && differs >= 0) kept = Math.min(kept, differs + 1);
  if (HAS_HISTORY && kept < here.length) {
    rewinding = true;
    return history.go(kept - here.length);
  }
  try {
    for (let height = kept; height <= wanted.length; height++) {
      const place = wanted.slice(0, height);
      history[height === kept ? "replaceState" : "pushState"](place, "", urlOf(place));
    }
  } catch {
    // Safari allows only so many changes in a short time. The next one makes up for it.
  }
}

/** @param {string} lines the language, then each address */
export function showPlace(lines) {
  [lang, ...wanted] = lines.split("\n");
  catchUp();
}

export function listenToHistory() {
  addEventListener("popstate", () => {
    if (rewinding) {
      rewinding = false;
      catchUp();
    } else if (entry().length) {
      post(NAVIGATE, [], [entry().join("\n")]);
    }
  });
  // A link that differs only in its level's code loads no page by itself.
  addEventListener("hashchange", () => entry().length || location.reload());
}
