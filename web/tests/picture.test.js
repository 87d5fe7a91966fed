// The page paints only what has changed, over the last frame.

import { decode } from "fast-png";
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open } from "./support/harness.js";

/** @typedef {import("./support/game.js").Game} Game */

/** Lets the game draw, and counts the clears and the triangles' corners that reach WebGL. */
function painting(/** @type {Game} */ game, /** @type {number} */ ms) {
  return game.page.evaluate((ms) => {
    const { probe } = window;
    const before = { frames: probe.frames, clears: probe.clears, corners: probe.corners };
    probe.run?.(ms);
    return {
      frames: probe.frames - before.frames,
      clears: probe.clears - before.clears,
      corners: probe.corners - before.corners,
    };
  }, ms);
}

for (const [name, device] of Object.entries({ desktop: {}, phone: { ...PHONE, deviceScaleFactor: 1.5 } })) {
  test(`on a ${name}, a chase painted in patches is the same as one painted whole`, async (t) => {
    const game = await open(t, "?game=forest&seed=7", { device, paints: true });
    await game.sees("GO!");
    await game.run(1000);
    for (const key of ["ArrowRight", "ArrowUp", "ArrowLeft"]) {
      await game.page.keyboard.press(key);
      const { frames, clears, corners } = await painting(game, 250);
      assert(2 * clears < frames && corners > 0, `${clears} of ${frames} frames were painted whole`);
    }
    const patched = decode(await game.page.screenshot({ animations: "disabled" })).data;
    const clears = () => game.page.evaluate(() => window.probe.clears);
    const [before, whole] = [await clears(), decode(await game.picture()).data];
    assert.equal(await clears(), before + 1, "the second picture was not painted whole");
    assert(new Set(whole).size > 20, "the picture is blank");
    assert.equal(patched.filter((value, index) => value !== whole[index]).length, 0);
  });
}

test("a frame that changes nothing leaves the canvas alone", async (t) => {
  const game = await open(t, "?game=maze&seed=7");
  await game.run(1000);
  await game.page.keyboard.press("Shift");
  await game.run();
  await game.page.keyboard.press("Shift");
  assert.deepEqual(await painting(game, 1e-6), { frames: 1, clears: 0, corners: 0 });
});
