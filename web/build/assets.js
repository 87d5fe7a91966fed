// The page's words, colours and icons, from the game's own assets.

import { encode } from "fast-png";
import { readFileSync, readdirSync } from "node:fs";

const ASSETS = new URL("../../assets/", import.meta.url);

/** @param {string} path */
function lines(path) {
  const all = readFileSync(new URL(path, ASSETS), "utf8").split(/\r?\n/);
  return all.filter((line) => line && !line.startsWith("#"));
}

/**
 * One area's texts in one language, by key.
 * @param {string} lang
 * @param {string} area
 * @returns {Record<string, string>}
 */
export function locale(lang, area) {
  return Object.fromEntries(lines(`locales/${lang}/${area}.txt`).map((line) => line.split(/ = (.*)/, 2)));
}

/**
 * All of the program's texts in one language.
 * @param {string} lang
 */
export function words(lang) {
  const areas = readdirSync(new URL(`locales/${lang}/`, ASSETS)).filter((file) => file !== "page.txt");
  return areas.sort().flatMap((file) => lines(`locales/${lang}/${file}`)).join("\n");
}

export function pageTexts() {
  const shortened = (/** @type {string} */ lang) =>
    Object.fromEntries(Object.entries(locale(lang, "page")).map(([key, text]) => [key.replace("page.", ""), text]));
  return Object.fromEntries(readdirSync(new URL("locales/", ASSETS)).map((lang) => [lang, shortened(lang)]));
}

/** RRGGBB by the character that stands for it in sprites. */
export function palette() {
  const rows = lines("palette.txt").map((line) => line.split(/ +/));
  return Object.fromEntries(rows.filter((row) => row[2]).map(([, hex, symbol]) => [symbol, hex]));
}

/**
 * The `app_icon` sprite as a PNG.
 * @param {number} side in pixels
 */
export function icon(side) {
  const sheet = lines("sprites/title.txt");
  const top = sheet.indexOf("[app_icon]") + 1;
  if (!top) throw new Error("assets/sprites/title.txt has no app_icon");
  const rows = sheet.slice(top, top + sheet[top].length);
  const [symbols, colors] = [[...new Set(rows.join(""))], palette()];
  const sprite = (/** @type {number} */ at) => Math.floor((at * rows.length) / side);
  const data = Uint8Array.from({ length: side * side }, (_, at) =>
    symbols.indexOf(rows[sprite(Math.floor(at / side))][sprite(at % side)]),
  );
  const used = symbols.map((symbol) => [...Buffer.from(colors[symbol], "hex")]);
  return Buffer.from(encode({ width: side, height: side, data, channels: 1, palette: used }, { zlib: { level: 9 } }));
}
