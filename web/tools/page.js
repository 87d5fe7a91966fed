// The built site in real time, with sound, for the benchmark and the soak.

import { Game } from "../tests/support/game.js";
import { watchProgram } from "../tests/support/probes.js";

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
