// A large save, and localStorage at its quota.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SAVE } from "./support/game.js";
import { SILENT, open, visit } from "./support/harness.js";
import { recordsOf, saveOf } from "./support/native.js";

/** @typedef {import("./support/game.js").Game} Game */

const MAZE = "?game=maze&seed=7";
const stored = (/** @type {Game} */ game) => game.page.evaluate(() => ({ ...localStorage }));
const ghosts = (/** @type {number} */ count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`maze.ghost.${n}`, "#".repeat(4000)]));
const hasMoved = (/** @type {string} */ save) => Object.values(recordsOf(save)).some((text) => /keys j/.test(text));

/** Takes all the room that is left, as another game on the same site might. */
const fillUp = (/** @type {Game} */ game) =>
  game.page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "#".repeat(size));
        filler += "#".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  });

test("beside a large save a key is stored at once, and is in the save itself after a reload", async (t) => {
  const game = await open(t, MAZE, { storage: { [SAVE]: saveOf({ ...SILENT, ...ghosts(50) }) } });
  await game.press("Space");
  await game.press("j");
  const before = await stored(game);
  assert.deepEqual([hasMoved(before[SAVE]), hasMoved(before[`${SAVE}.recent`])], [false, true]);
  const after = await stored(await visit(game));
  assert.deepEqual([hasMoved(after[SAVE]), after[`${SAVE}.recent`]], [true, undefined]);
});

test("when storage is full the previous save makes room, and no ghost is lost", async (t) => {
  const save = saveOf({ ...SILENT, ...ghosts(4) });
  const game = await open(t, MAZE, { storage: { [SAVE]: save, [`${SAVE}.previous`]: save } });
  await game.press("Space");
  await fillUp(game);
  await game.press("j");
  const now = await stored(game);
  assert.deepEqual([hasMoved(now[SAVE]), now[`${SAVE}.previous`]], [true, undefined]);
  assert.equal(now[SAVE].match(/maze\.ghost\./g)?.length, 4);
});

for (const [count, words] of /** @type {const} */ ([[4, "old ghosts"], [0, "Storage is full"]])) {
  test(`with no previous save and ${count} ghosts to give up, the player is told: ${words}`, async (t) => {
    const game = await open(t, MAZE, { storage: { [SAVE]: saveOf({ ...SILENT, ...ghosts(count) }) } });
    await game.press("Space");
    await game.page.evaluate((key) => localStorage.removeItem(key), `${SAVE}.previous`);
    await fillUp(game);
    await game.press("j");
    await game.sees(words);
    assert.equal(hasMoved((await stored(game))[SAVE]), count > 0);
    if (count > 0) return;
    await game.press("p");
    await game.sees("Export file");
  });
}
