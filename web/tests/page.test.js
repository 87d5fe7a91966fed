// The page behaves like a page: its history, its address, its tabs and its storage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assemble } from "../build/assemble.js";
import { HOME, host, open, profile, sites, visit } from "./support/harness.js";
import { share } from "./support/native.js";
import { builtProgram } from "./support/site.js";

/** @typedef {import("./support/game.js").Game} Game */

const screen = (/** @type {Game} */ game) => game.words("#screen > *");

/**
 * Waits until the screen says this, at this address.
 * @type {(game: Game, words: string, address: RegExp) => Promise<unknown>}
 */
const arrives = (game, words, address) =>
  game.until(`"${words}" at ${address}`, async () => {
    return (await screen(game)).includes(words) && address.test(await game.page.evaluate(() => location.href));
  });
/** @type {(game: Game, steps: number) => Promise<void>} */
const travel = (game, steps) => game.page.evaluate((steps) => history.go(steps), steps);

test("Back goes from play to the menu, the title and out, and Forward returns", async (t) => {
  const game = await open(t, "?game=maze&seed=7");
  await game.press("Space", "j", "j");
  await game.activate("Settings");
  await travel(game, -1);
  await game.until("the settings to close", async () => !(await screen(game)).includes("Larger text"));
  await travel(game, -1);
  await arrives(game, "New maze", /\?menu=maze$/);
  await travel(game, -1);
  await arrives(game, "Night Ninja", /where\/$/);
  await travel(game, 1);
  await arrives(game, "New maze", /\?menu=maze$/);
  await travel(game, 1);
  await arrives(game, "Paused", /game=maze.*seed=7/);

  // Leaving by the game's own keys takes the history back too.
  await game.press("q");
  await arrives(game, "New maze", /\?menu=maze$/);
  await game.press("Escape");
  await arrives(game, "Night Ninja", /where\/$/);
  await game.page.goBack();
  assert.equal(game.page.url(), "about:blank");
});

test("a reload returns to the same place, paused, and adds nothing to the history", async (t) => {
  const game = await open(t, "?menu=maze");
  await game.activate(/^New maze/);
  await game.press("Space", "x", "x");
  const [address, length] = [game.page.url(), await game.page.evaluate(() => history.length)];
  await game.reload();
  await game.sees("Paused");
  await game.press("p");
  await game.sees("2 keys");
  assert.deepEqual([game.page.url(), await game.page.evaluate(() => history.length)], [address, length]);
});

test("a link that differs only in its code opens its level", async (t) => {
  const [first, second] = ["First", "Second"].map((name) => `#${share(`name = "${name}"\nmap = "@..X"`)}`);
  const game = await open(t, first);
  await Promise.all([game.page.waitForEvent("load"), game.page.evaluate((code) => (location.hash = code), second)]);
  await game.started();
  await game.sees("Second");
});

test("the address's language lasts until the player chooses another", async (t) => {
  const game = await open(t, "?lang=vi");
  await game.reload();
  await game.click("English");
  await game.reload();
  assert.deepEqual([await game.page.getAttribute("html", "lang"), game.page.url()], ["en", HOME]);
});

test("a second tab's Continue follows the first tab's game", async (t) => {
  const newTab = await profile(t);
  const [menu, play] = [await visit(await newTab(), "?menu=maze"), await visit(await newTab(), "?game=maze&seed=7")];
  assert.equal(await menu.button(/^Continue/).count(), 0);
  await play.press("Space", "x");
  await menu.until("Continue", () => menu.button(/^Continue/).count());
});

test("after a game the browser is asked to keep the save, and Safari's player is advised once", async (t) => {
  const script = () => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persist = async () => !(window.seen = true);
  };
  const game = await open(t, "", { script });
  for (const isAdvised of [true, false]) {
    await (await visit(game, "?game=maze&seed=7")).press("Space", "x");
    assert.equal(await game.page.evaluate(() => window.seen), undefined);
    await game.press("q");
    await game.until("the question", () => game.page.evaluate(() => window.seen));
    await game.run();
    assert.equal((await screen(game)).includes("Home Screen"), isAdvised);
  }
});

test("in Safari the clipboard is used inside the gesture, and links name the public address", async (t) => {
  sites["/framed/"] = await assemble(builtProgram(), "https://example.org/gridtales");
  const script = () => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.clipboard.writeText = async (text) => void (window.seen = [window.event?.type, text]);
  };
  const game = await open(t, `${host.origin}/framed/?game=maze&seed=7`, { script });
  await game.press("Space", "p");
  await game.click("Share");
  const [type, link] = await game.page.evaluate(() => window.seen);
  assert.equal(type, "mouseup");
  assert.match(link, /^https:\/\/example\.org\/gridtales\?game=maze/);
});

test("the day is the browser's own", async (t) => {
  // The held clock stands at noon on 1 March, UTC.
  const game = await open(t, "?game=maze&daily", { device: { timezoneId: "Pacific/Kiritimati" } });
  assert.match(game.page.url(), /daily=2028-03-02/);
});
