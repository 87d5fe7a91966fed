// The page's fixed elements, and its own words.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const canvas = /** @type {HTMLCanvasElement} */ (element("glcanvas"));
export const dialog = /** @type {HTMLDialogElement} */ (element("clipboard"));

/** @param {readonly string[]} tags */
function firstSpoken(tags) {
  const codes = tags.map((tag) => tag.toLowerCase().split(/[^a-z]/)[0]);
  return codes.find((code) => Object.keys(TEXTS).includes(code));
}

export const systemLanguage = firstSpoken(navigator.languages) ?? "en";

// Once the game runs, the mirror keeps this in step with the player's choice.
document.documentElement.lang = firstSpoken(new URLSearchParams(location.search).getAll("lang")) ?? systemLanguage;

/** @param {string} key */
export const text = (key) => TEXTS[document.documentElement.lang][key];
