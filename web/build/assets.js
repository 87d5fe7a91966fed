// The page's words, colours and pictures, from the game's own assets.

import { decode, encode } from "fast-png";
import { readFileSync, readdirSync } from "node:fs";

const ASSETS = new URL("../../assets/", import.meta.url);
/** src/testing/site_pictures.rs draws these. */
const PICTURES = new URL("../../target/captures/site/", import.meta.url);
/** The program's texts that the page shows before it. */
const BORROWED = ["title.together", "title.together.pitch"];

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
  const of = (/** @type {string} */ lang) => {
    const own = Object.entries(locale(lang, "page")).map(([key, text]) => [key.replace("page.", ""), text]);
    return Object.fromEntries([...own, ...BORROWED.map((key) => [key, locale(lang, "together")[key]])]);
  };
  return Object.fromEntries(readdirSync(new URL("locales/", ASSETS)).map((lang) => [lang, of(lang)]));
}

/**
 * `#RRGGBB` by name.
 * @returns {Record<string, string>}
 */
export function palette() {
  const rows = lines("palette.txt").map((line) => line.split(/ +/));
  return Object.fromEntries(rows.map(([name, hex]) => [name, `#${hex}`]));
}

/** @param {string} prefix */
export const pictureNames = (prefix) => readdirSync(PICTURES).filter((name) => name.startsWith(prefix)).sort();

/**
 * As `WIDTHxHEIGHT`.
 * @param {string} name
 */
export function pictureSize(name) {
  const header = readFileSync(new URL(name, PICTURES));
  return `${header.readUInt32BE(16)}x${header.readUInt32BE(20)}`;
}

/**
 * A picture, packed tightly. One of few colours gets a palette, which halves it.
 * @param {string} name
 * @param {string} [clear] a colour of such a picture to leave out
 */
export function picture(name, clear) {
  const image = decode(readFileSync(new URL(name, PICTURES)));
  const [{ width, height }, bytes] = [image, Buffer.from(image.data)];
  const pixels = Array.from({ length: width * height }, (_, at) => bytes.toString("hex", 3 * at, 3 * at + 3));
  const [colors, options] = [[...new Set(pixels)], { zlib: { level: /** @type {const} */ (9) } }];
  if (colors.length > 256) return Buffer.from(encode(image, options));
  const palette = colors.map((hex) => [...Buffer.from(hex, "hex"), `#${hex}` === clear ? 0 : 255]);
  const data = Uint8Array.from(pixels, (hex) => colors.indexOf(hex));
  return Buffer.from(encode({ width, height, data, channels: 1, palette }, options));
}
