// The native program, which gives the solutions and judges what the page has played. Also the save's text.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT, TARGET } from "./site.js";

/**
 * @param {string} command its words, parted by spaces
 * @param {{ input?: string, file?: string }} [given] the contents of stdin, and of a file to name last
 */
function gridtales(command, { input, file } = {}) {
  const binary = join(TARGET, "debug", "gridtales");
  assert(existsSync(binary), "the tests need the native program: run cargo build");
  const folder = mkdtempSync(join(tmpdir(), "gridtales-"));
  const words = command.split(" ");
  if (file) writeFileSync(words[words.push(join(folder, "file")) - 1], file);
  const { status, stdout, stderr } = spawnSync(binary, words, { input, cwd: ROOT, encoding: "utf8" });
  rmSync(folder, { recursive: true });
  assert.equal(status, 0, `gridtales ${command}: ${stderr}`);
  return stdout.trim();
}

/**
 * The last state that `sim` prints: with no inputs, the whole board.
 * @param {string} game
 * @param {string[]} [inputs]
 */
export const sim = (game, inputs = []) =>
  JSON.parse(gridtales(`sim ${game}`, { input: inputs.join("\n") }).split("\n").at(-1) ?? "");

/** @type {(level: string) => string[]} */
export const solve = (level) => JSON.parse(gridtales(`solve ${level} --json`)).moves;

/** @param {string | undefined} run */
export function replay(run) {
  assert(run, "there is no such run in the save");
  return JSON.parse(gridtales("replay --json", { file: run.slice(run.indexOf("gridtales run")) }));
}

/** @param {string} level as TOML */
export const share = (level) => gridtales("share", { file: level });

/** gzip ends with the CRC-32 and the length. */
const checksum = (/** @type {string} */ text) => gzipSync(text).subarray(-8, -4).reverse().toString("hex");

/** @param {Record<string, string>} texts by key */
export function saveOf(texts) {
  const escaped = (/** @type {string} */ text) => text.replaceAll("\\", "\\\\").replaceAll("\n", "\\n");
  const records = Object.keys(texts).sort().map((key) => `${key} 1 set "${escaped(texts[key])}"`);
  const body = `gridtales save 1\n${records.map((record) => `${checksum(record)} ${record}\n`).join("")}`;
  return `${body}end ${checksum(body)}\n`;
}

/**
 * Each record's text, or its number if it has none.
 * @param {string} save
 * @returns {Record<string, string>}
 */
export function recordsOf(save) {
  const plain = (/** @type {string} */ text) => text.replace(/\\(.)/g, (_, sign) => (sign === "n" ? "\n" : sign));
  const records = [...save.matchAll(/^\w{8} (\S+) \d+ (?:set|m..=(\d+)) "(.*)"$/gm)];
  return Object.fromEntries(records.map(([, key, number, text]) => [key, plain(text) || number]));
}
