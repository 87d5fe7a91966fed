// Makes the site's files round a compiled program. The page holds its own script and style, and the names of the
// program, its words and miniquad's scripts hold their hashes, so no cache can pair a page with the wrong ones.

import { build, transform } from "esbuild";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { icon, pageTexts, palette, words } from "./assets.js";
import { BROWSERS, quadScripts } from "./quad.js";

const ICON_SIDES = [192, 512];

/** @param {string} name */
const path = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
/** @param {(string | Uint8Array)[]} parts */
const hash = (...parts) => parts.reduce((sum, part) => sum.update(part), createHash("sha256")).digest();
/** @type {(name: string, contents: string | Uint8Array) => string} */
const hashedName = (name, contents) => name.replace(".", `-${hash(contents).toString("hex", 0, 5)}.`);
/** @param {string | Uint8Array} contents */
const integrityOf = (contents) => `sha256-${hash(contents).toString("base64")}`;
/** @param {string} text */
const escaped = (text) => text.replace(/[&<"]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 */
async function bundle(entry, constants) {
  const { outputFiles } = await build({
    entryPoints: [path(entry)],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: BROWSERS,
    logLevel: "error",
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  });
  return outputFiles[0].text.trim();
}

/**
 * Most free hosts compress only with gzip, or not at all, and this is a fifth smaller than that.
 * @param {Uint8Array} input
 */
function xz(input) {
  return execFileSync("xz", ["--check=crc32", "--lzma2=preset=9e,dict=4MiB"], { input, maxBuffer: Infinity });
}

/**
 * Every file of the site, by name.
 * @param {Uint8Array} program
 * @param {string} [publicAddress] for shared links to name, instead of the page's own
 */
export async function assemble(program, publicAddress = "") {
  const wasm = xz(program);
  const [texts, colors] = [pageTexts(), palette()];
  const [ink, description] = [`#${colors.k}`, texts.en.description];
  const { gl, audio } = quadScripts();
  const name = hashedName("gridtales.wasm.xz", wasm);
  const scripts = { gl: hashedName("gl.js", gl), audio: hashedName("audio.js", audio) };
  const icons = ICON_SIDES.map((side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}`, type: "image/png" }));
  const manifest = {
    ...{ name: "Gridtales", description, categories: ["games"], start_url: "./", display: "standalone" },
    ...{ background_color: ink, theme_color: ink },
    icons: ["any", "maskable"].flatMap((purpose) => icons.map((entry) => ({ ...entry, purpose }))),
  };
  /** @type {Record<string, string | Uint8Array>} */
  const files = { [name]: wasm, [scripts.gl]: gl, [scripts.audio]: audio, "manifest.json": JSON.stringify(manifest) };
  icons.forEach(({ src }, index) => (files[src] = icon(ICON_SIDES[index])));
  /** @type {Record<string, { name: string, integrity: string }>} */
  const WORDS = {};
  for (const lang of Object.keys(texts)) {
    const text = words(lang);
    WORDS[lang] = { name: hashedName(`words_${lang}.txt`, text), integrity: integrityOf(text) };
    files[WORDS[lang].name] = text;
  }

  const style = `:root{--ink:${ink};--paper:#${colors.w};--gold:#${colors.Y}}${readFileSync(path("style.css"))}`;
  /** @type {Record<string, string>} */
  const parts = {
    ...scripts,
    ink,
    description: escaped(description),
    favicon: `data:image/png;base64,${icon(32).toString("base64")}`,
    noscript: Object.keys(texts).map((lang) => `<p lang="${lang}">${escaped(texts[lang].no_script)}</p>`).join(""),
    style: (await transform(style, { loader: "css", minify: true, target: BROWSERS })).code.trim(),
    script: await bundle("src/main.js", {
      TEXTS: texts,
      WORDS,
      WASM: { name, bytes: wasm.length },
      PUBLIC_ADDRESS: publicAddress,
    }),
  };
  const template = readFileSync(path("index.html"), "utf8").replace(/\r?\n */g, "");
  const sources = [template, readFileSync(path("worker/worker.js")), ...Object.values({ ...parts, ...files })];
  parts.build = hash(...sources).toString("hex", 0, 8);

  const BUILD = { id: parts.build, wasm: name, integrity: integrityOf(wasm), files: Object.keys(files) };
  files["worker.js"] = await bundle("worker/worker.js", { BUILD });
  files["index.html"] = template.replace(/\{(\w+)\}/g, (_, part) => parts[part]);
  return files;
}
