// The save, in localStorage. Any use of it may throw, even naming it.

export const [CURRENT, PREVIOUS] = ["gridtales.save", "gridtales.save.previous"];

/**
 * Each of these makes `text` the current save, or throws and leaves it as it was.
 * @param {string} text
 */
export function saveFirst(text) {
  localStorage.setItem(CURRENT, text);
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
