// Each game in the real page, by keys. The native program judges what the page has played.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support/harness.js";
import { replay, sim, solve } from "./support/native.js";
import { byKey, ninjaAt, playNinja, winForest } from "./support/plays.js";

test("the forest's level 1 is won by keys, on the board that the seed gives natively", async (t) => {
  const game = await open(t, "?game=forest&seed=7");
  const end = await winForest(game, "forest --seed 7", byKey);
  assert.deepEqual([end.status, end.flowers], ["won", []]);
  await game.run(450);
  await game.press("Enter");
  await game.sees("Level 2");
});

test("Red is caught if she stands still, at the same instant as natively", async (t) => {
  const game = await open(t, "?game=forest&seed=7");
  await game.sees("GAME OVER");
  const [here, there] = [replay((await game.saved())["forest.last"]), sim("forest --seed 7", ["wait 60000"])];
  assert.deepEqual([here.status, here.ms], ["caught", there.ms]);
  assert.match(await game.words(), new RegExp(`0:${(Math.floor(there.ms / 100) / 10).toFixed(1).padStart(4, "0")}`));
});

test("a long frame, and a hidden tab, each pause the chase", async (t) => {
  const game = await open(t, "?game=forest&seed=7");
  await game.sees("GO!");
  await game.press("ArrowRight");
  await game.page.evaluate(() => {
    const { now } = performance;
    performance.now = () => now() + 30_000;
  });
  await game.sees("Paused");
  await game.press("Escape");
  assert.doesNotMatch(await game.words("#screen > *"), /Paused/);
  await game.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.match(await game.words("#screen > *"), /Paused/);
  assert(replay(await game.inProgress("forest")).ms < 1000);
});

test("a ninja level is won on par, and a hint is found in the page", async (t) => {
  const [game, moves] = [await open(t, "?game=ninja&level=6"), solve("6")];
  await playNinja(game, moves);
  await game.sees("3 stars");
  await game.press("r", "H");
  await game.activate("Show hints");
  await game.sees(`${moves.length} turns to go.`);
});

test("a large maze's par run, typed within one frame, wins in par", async (t) => {
  const [game, { solution, par }] = [await open(t, "?game=maze&size=large&seed=7"), sim("maze --size large --seed 7")];
  await game.press("Space", ...solution);
  await game.sees(`${par} keys · par ${par}`);
  assert.equal(replay((await game.saved())["maze.last"]).status, "won");
});

test("a scroll is won in par by the keys that the native program gives", async (t) => {
  const game = await open(t, "?game=scroll&text=rust&seed=7");
  await game.press("Space");
  const hops = /** @type {string[]} */ ([]);
  const native = () => sim("scroll --text rust --seed 7", hops);
  for (let { best } = native(); best; { best } = native()) {
    hops.push(`keys ${best}`);
    await game.press(...best.match(/<CR>|./g).map((/** @type {string} */ key) => key.replace("<CR>", "Enter")));
  }
  const { status, keystrokes } = replay((await game.saved())["scroll.last"]);
  assert.deepEqual([hops.length, status, keystrokes], [10, "won", native().par]);
});

test("a held Enter advances one screen", async (t) => {
  const game = await open(t);
  await game.button(/^Little Red/).focus();
  for (let repeats = 0; repeats < 5; repeats++) {
    await game.page.keyboard.down("Enter");
    await game.run(300);
  }
  await game.sees("Levels and runs");
});

test("a key shows in the next frame, and a still screen then draws nothing", async (t) => {
  const game = await open(t, "?game=ninja&level=1");
  await game.press("ArrowRight");
  assert.deepEqual(await ninjaAt(game), [1, 0]);
  await game.run(12_000);
  assert.equal(await game.page.evaluate(() => window.probe.waiting?.()), 0);
});

test("the language is the browser's, can be switched, and is remembered", async (t) => {
  const game = await open(t, "", { device: { locale: "vi-VN" } });
  assert.equal(await game.page.getAttribute("html", "lang"), "vi");
  const languages = async () => {
    const fetched = await game.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    return fetched.flatMap((name) => /words_(\w+)-/.exec(name)?.[1] ?? []);
  };
  assert.deepEqual(await languages(), ["vi"]);
  await game.click("English");
  await game.sees("Daily tale");
  await game.reload();
  await game.sees("Daily tale");
  assert.deepEqual([await game.page.getAttribute("html", "lang"), await languages()], ["en", ["en"]]);
});
