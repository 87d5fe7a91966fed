// The save, in localStorage. Any use of it may throw, even naming it.

export const [CURRENT, PREVIOUS, RECENT] = ["gridtales.save", "gridtales.save.previous", "gridtales.save.recent"];

/**
 * Stores `text`, in the room of the previous save if there is no other. If it throws, nothing has changed.
 * @param {string} key
 * @param {string} text
 */
function store(key, text) {
  try {
    localStorage.setItem(key, text);
  } catch (full) {
    const previous = localStorage.getItem(PREVIOUS);
    if (previous === null) throw full;
    localStorage.removeItem(PREVIOUS);
    try {
      localStorage.setItem(key, text);
    } catch (stillFull) {
      localStorage.setItem(PREVIOUS, previous);
      throw stillFull;
    }
  }
}

/** @param {string} text the records that are newer than the current save; empty if none is */
export function saveRecent(text) {
  if (text) store(RECENT, text);
  else localStorage.removeItem(RECENT);
}

/**
 * Each of these makes `text` the current save, or throws and leaves it as it was.
 * @param {string} text
 */
export function saveFirst(text) {
  store(CURRENT, text);
}

/** @param {string} text */
export function saveOverSound(text) {
  const old = localStorage.getItem(CURRENT) ?? "";
  saveFirst(text);
  try {
    localStorage.setItem(PREVIOUS, old);
  } catch {
    // With room for one copy only, the new one matters more.
  }
}

/** @param {string} text */
export function saveOverDamaged(text) {
  const damaged = localStorage.getItem(CURRENT) ?? "";
  let number = 0;
  let key;
  do key = `${CURRENT}.damaged-${++number}`;
  while ((localStorage.getItem(key) ?? damaged) !== damaged);
  localStorage.setItem(key, damaged);
  saveFirst(text);
}
