// Gives a test file its browser and its host, and each test fresh profiles whose pages must log no error.

import assert from "node:assert/strict";
import { after } from "node:test";
import { Game, PATIENCE_MS, SAVE } from "./game.js";
import { saveOf } from "./native.js";
import { holdClock, watchProgram } from "./probes.js";
import { builtSite, launch, serve } from "./site.js";

/** Every test plays from a sub-path. */
const FOLDER = "/some/where/";
/** To synthesise the music would be most of a test's work. */
export const SILENT = { "settings.music_volume": "0", "settings.effects_volume": "0" };
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** @type {Record<string, import("./site.js").Site>} */
export const sites = { [FOLDER]: builtSite() };
export const host = await serve(sites);
export const HOME = host.origin + FOLDER;
const browser = await launch();
after(async () => {
  await browser.close();
  host.close();
});

/**
 * @typedef {object} Options
 * @property {import("playwright-core").BrowserContextOptions} [device]
 * @property {Record<string, string>} [storage] what localStorage holds at first; by default a save with no sound
 * @property {boolean} [realClock]
 * @property {boolean} [paints] whether every frame is really drawn, and not only those of `picture`
 * @property {() => void} [script] runs in each page before its own
 */

/** @typedef {import("node:test").TestContext} Test */

/**
 * A new profile. Returns what opens a blank tab in it.
 * @param {Test} test
 * @param {Options} [options]
 */
export async function profile(test, options = {}) {
  const { device, storage = { [SAVE]: saveOf(SILENT) }, realClock, paints = false, script } = options;
  const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
  const context = await browser.newContext({
    ...{ viewport: { width: 1280, height: 800 }, locale: "en-GB", serviceWorkers: "block", ...device },
    storageState: { cookies: [], origins: [{ origin: host.origin, localStorage }] },
  });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(watchProgram, paints);
  if (!realClock) await context.addInitScript(holdClock, Date.UTC(2028, 2, 1, 12));
  if (script) await context.addInitScript(script);
  /** @type {Game[]} */
  const games = [];
  test.after(async () => {
    const errors = games.flatMap((game) => game.errors);
    await context.close();
    assert.deepEqual(errors, []);
  });
  return async () => {
    const page = await context.newPage();
    return games[games.push(new Game(page, await context.newCDPSession(page))) - 1];
  };
}

/**
 * Loads an address afresh, and waits for the first frame.
 * @param {Game} game
 * @param {string} [address] from `HOME`
 */
export async function visit(game, address = "") {
  // From the same page, an address that differs only in its fragment would be loaded a moment later.
  if (address.includes("#") && game.page.url() !== "about:blank") await game.page.goto("about:blank");
  await game.page.goto(new URL(address, HOME).href);
  await game.started();
  return game;
}

/**
 * The game at an address, in a profile of its own.
 * @param {Test} test
 * @param {string} [address]
 * @param {Options} [options]
 */
export async function open(test, address, options) {
  const newTab = await profile(test, options);
  return visit(await newTab(), address);
}
