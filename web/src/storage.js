// The save and the player's own texts, in localStorage. Any use of it may throw, even naming it.

export const [CURRENT, PREVIOUS, RECENT] = ["gridtales.save", "gridtales.save.previous", "gridtales.save.recent"];
const TEXT = "gridtales.text.";
const DAMAGED = `${CURRENT}.damaged-`;
const PROBE = "gridtales.probe";
/** How many characters a new text must leave free, for the save to grow into. */
const SPARE = 1 << 19;

/**
 * Stores `text`, in the room of as few of `expendable` as it takes. If it throws, nothing has changed.
 * @param {string} key
 * @param {string} text
 * @param {string[]} expendable keys, in the order in which they are given up
 */
function store(key, text, [first, ...rest]) {
  try {
    localStorage.setItem(key, text);
  } catch (full) {
    if (first === undefined) throw full;
    const givenUp = localStorage.getItem(first);
    localStorage.removeItem(first);
    try {
      store(key, text, rest);
    } catch (stillFull) {
      if (givenUp !== null) localStorage.setItem(first, givenUp);
      throw stillFull;
    }
  }
}

const textKeys = () => Object.keys(localStorage).filter((key) => key.startsWith(TEXT));
const size = (/** @type {string} */ key) => localStorage.getItem(key)?.length ?? 0;

export const textNames = () => textKeys().map((key) => key.slice(TEXT.length)).join("\n");
export const readText = (/** @type {string} */ name) => localStorage.getItem(TEXT + name);
export const forgetText = (/** @type {string} */ name) => localStorage.removeItem(TEXT + name);

/** @param {string} named a name, a line break, and the contents */
export function keepText(named) {
  const end = named.indexOf("\n");
  try {
    localStorage.setItem(PROBE, " ".repeat(SPARE));
    localStorage.setItem(TEXT + named.slice(0, end), named.slice(end + 1));
  } finally {
    localStorage.removeItem(PROBE);
  }
}

let hasNews = false;

/** @param {() => void} wake called when another tab has changed the save */
export function listenToOtherTabs(wake) {
  addEventListener("storage", ({ key }) => {
    if (key !== CURRENT && key !== RECENT) return;
    hasNews = true;
    wake();
  });
}

/** Whether another tab has changed the save since the last call. */
export function takeNews() {
  const had = hasNews;
  hasNews = false;
  return had;
}

/** @param {string} text the records that are newer than the current save; empty if none is */
export function saveRecent(text) {
  if (text) store(RECENT, text, [PREVIOUS]);
  else localStorage.removeItem(RECENT);
}

/**
 * Each of these makes `text` the current save, or throws and leaves it as it was.
 * @param {string} text
 */
export function saveFirst(text) {
  // Giving up the largest texts first loses the fewest.
  store(CURRENT, text, [PREVIOUS, ...textKeys().sort((a, b) => size(b) - size(a))]);
}

/** @param {string} text */
export function saveOverSound(text) {
  const old = localStorage.getItem(CURRENT) ?? "";
  saveFirst(text);
  try {
    localStorage.setItem(PREVIOUS, old);
  } catch {
    // With room for one copy only, the new one matters more. An older one may hold what has been forgotten.
    localStorage.removeItem(PREVIOUS);
  }
}

/** @param {string} text */
export function saveOverDamaged(text) {
  const damaged = localStorage.getItem(CURRENT) ?? "";
  let number = 0;
  let key;
  do key = `${DAMAGED}${++number}`;
  while ((localStorage.getItem(key) ?? damaged) !== damaged);
  localStorage.setItem(key, damaged);
  saveFirst(text);
}

export function removeDamaged() {
  for (const key of Object.keys(localStorage)) if (key.startsWith(DAMAGED)) localStorage.removeItem(key);
}
