// Downloads a language when it is first wanted. The program has none built in.

import { systemLanguage } from "./dom.js";
import { requestFrame } from "./frames.js";
import { NO_WORDS, post } from "./queue.js";
import { CURRENT, RECENT } from "./storage.js";

const RETRY_MS = 5000;

/** @type {string[]} each a language's code, a line break, and its files */
export const arrivedWords = [];
const wanted = new Set();

/** @param {string} lang */
async function download(lang) {
  wanted.add(lang);
  const response = await fetch(WORDS[lang].name, { integrity: WORDS[lang].integrity });
  if (!response.ok) throw new Error(`${WORDS[lang].name}: HTTP ${response.status}`);
  arrivedWords.push(`${lang}\n${await response.text()}`);
}

function savedLanguage() {
  try {
    const saves = `${localStorage.getItem(RECENT)}\n${localStorage.getItem(CURRENT)}`;
    return /^\w+ settings\.language \d+ set "(\w+)"/m.exec(saves)?.[1];
  } catch {
    return undefined;
  }
}

/** The language that the program will most likely want. If it wants another, it asks. */
export function downloadFirstWords() {
  const asked = new URLSearchParams(location.search).has("lang") ? document.documentElement.lang : undefined;
  return download([asked, savedLanguage()].find((lang) => lang && Object.hasOwn(WORDS, lang)) ?? systemLanguage);
}

/**
 * Tries until it has arrived. The player is told of the first failure.
 * @param {string} lang
 */
export function wantWords(lang) {
  const retry = () => setTimeout(() => download(lang).then(requestFrame, retry), RETRY_MS);
  if (!wanted.has(lang)) download(lang).then(requestFrame, () => (post(NO_WORDS), retry()));
}
