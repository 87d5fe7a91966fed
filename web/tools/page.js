// The built site in real time, with sound, for the benchmark and the soak.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Game, SAVE } from "../tests/support/game.js";
import { saveOf } from "../tests/support/native.js";
import { watchProgram } from "../tests/support/probes.js";
import { ROOT } from "../tests/support/site.js";

/**
 * Opens an address in a new profile.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {boolean} paints whether WebGL really draws
 */
export async function openLive(browser, url, paints) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  await context.addInitScript(watchProgram, paints);
  const page = await context.newPage();
  const game = new Game(page, await context.newCDPSession(page));
  await game.devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.goto(url);
  await game.started();
  return game;
}

/**
 * Gives the page a save that holds games of Moonlight in progress, each with all four wolves out.
 * @param {Game} game
 * @param {number} count
 * @returns {Promise<string[]>} the address of each
 */
export async function saveFourWolves(game, count) {
  const run = readFileSync(join(ROOT, "tests/examples/four-wolves.run"), "utf8");
  const keys = Array.from({ length: count }, (_, index) => `forest.playing.wolves-${index}`);
  const save = saveOf(Object.fromEntries(keys.map((key) => [key, `saved=1&category=${key}\n${run}`])));
  await game.page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE, save]);
  await game.reload();
  assert.match(await game.words(), /Continue/);
  return keys.map((key) => `?menu=forest&continue=${key}`);
}

/** @param {Game} game */
export async function metrics(game) {
  const all = (await game.devtools.send("Performance.getMetrics")).metrics;
  return Object.fromEntries(all.map(({ name, value }) => [name, value]));
}

/**
 * @param {Game} game
 * @param {string} text
 */
export function paste(game, text) {
  return game.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
}
