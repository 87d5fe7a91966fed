// The Vim course in the real page, by real keys, from what the screen says.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support/harness.js";
import { sim } from "./support/native.js";

/** @typedef {import("./support/game.js").Game} Game */

/** @type {Record<string, string>} */
const KEYS = { Esc: "Escape" };
const ADVICE = /^(?:From here|Type|No, type|Whole! Seal it):? (.+)$/m;

/** @param {Game} game */
const screen = (game) => game.words("#screen > *");

/**
 * Types what is shown, until the screen says `end`.
 * @param {Game} game
 * @param {string} end
 */
async function followAdvice(game, end) {
  await game.until(end, async () => {
    const words = await screen(game);
    const advice = ADVICE.exec(words)?.[1];
    if (advice) await game.press(...advice.split(" ").map((name) => KEYS[name] ?? name));
    // A wrong key brings an answer that is held back, and so does waiting.
    else if (words.includes("From memory")) await game.press("z");
    else await game.run(2500);
    return (await screen(game)).includes(end);
  });
}

/**
 * A new screen ignores, for a moment, the key that brought it.
 * @param {Game} game
 * @param {string} key
 * @param {string} words
 */
async function goOn(game, key, words) {
  await game.run(450);
  await game.press(key);
  await game.sees(words);
}

test("day one is played from the maze's menu, through a reload, and leads to day two", async (t) => {
  const game = await open(t, "?menu=maze");
  await goOn(game, "Enter", "Day 1: Survive");
  await goOn(game, "Enter", "step 1 of 5");
  await game.press("Space", ...sim("maze --lesson 1").solution);
  await game.sees("Next step");
  for (const step of [2, 3, 4]) {
    await goOn(game, "n", `step ${step} of 5`);
    await game.reload();
    await goOn(game, "Space", "Type");
    await followAdvice(game, "Next step");
  }
  await goOn(game, "Enter", "real Vim looks");
  await followAdvice(game, "Day 1 done!");
  assert.match(await screen(game), /vim hello\.txt[^]*Day 1: 100%/);
  await goOn(game, "Enter", "Day 2 · step 1 of 6");
});

test("the placement skips the days whose tasks are done", async (t) => {
  const game = await open(t, "?screen=course");
  await game.click("I know some Vim");
  await game.press("j", "x", "Escape", ..."ZQ", "e", ..."A!", "Escape", "q");
  await game.sees("Your place is Day 3");
  await goOn(game, "Enter", "Ends of the line");
});
