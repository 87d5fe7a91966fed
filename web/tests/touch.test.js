// Phones: every size and pixel ratio, by touch alone.

import { decode } from "fast-png";
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open, visit } from "./support/harness.js";
import { share, sim, solve } from "./support/native.js";
import { bySwipe, cellBox, ninjaAt, playNinja, winForest } from "./support/plays.js";

const SCREENS = [
  { width: 390, height: 844, ratios: [2, 3] },
  { width: 360, height: 640, ratios: [1, 1.5] },
  { width: 844, height: 390, ratios: [1.5, 3] },
];
const OPEN_FIELD = share(`map = """\n.@......\n${"........\n".repeat(6)}.......X\n"""`);
/** Each corner, and the steps from the last to beside it. */
const CORNERS = [
  { cell: [0, 0], steps: [] },
  { cell: [7, 0], steps: Array(6).fill("right") },
  { cell: [0, 7], steps: [...Array(7).fill("left"), ...Array(6).fill("down")] },
  { cell: [7, 7], steps: Array(6).fill("right") },
];

/**
 * The share of a cell's pixels that are the gate's bright green.
 * @param {import("fast-png").DecodedPng} picture
 * @param {{ x: number, y: number, width: number, height: number }} box
 * @param {number} ratio
 */
function greenness({ data, width, channels }, box, ratio) {
  let green = 0;
  for (let sample = 0; sample < 256; sample++) {
    const [x, y] = [box.x + (box.width * (sample % 16)) / 16, box.y + (box.height * (sample >> 4)) / 16];
    const at = (Math.round(y * ratio + 0.5) * width + Math.round(x * ratio + 0.5)) * channels;
    green += +(data[at + 1] > 130 && data[at + 1] > data[at] + 20 && data[at + 1] > data[at + 2] + 30);
  }
  return green / 256;
}

for (const { width, height, ratios } of SCREENS) {
  for (const ratio of ratios) {
    test(`at ${width}×${height}, ratio ${ratio}, corner taps land`, async (t) => {
      const device = { ...PHONE, viewport: { width, height }, deviceScaleFactor: ratio };
      const game = await open(t, `#${OPEN_FIELD}`, { device });
      const picture = decode(await game.picture());
      const greens = [];
      for (const cell of [[7, 7], [6, 7], [7, 6]]) greens.push(greenness(picture, await cellBox(game, cell), ratio));
      assert(greens[0] > 0.2 && greens[1] + greens[2] < 0.03, `the picture is not under its cells: ${greens}`);
      for (const { cell, steps } of CORNERS) {
        await playNinja(game, steps, bySwipe);
        await game.run(400);
        // Just inside the cell's outermost corner.
        const box = await cellBox(game, cell);
        await game.touch({ x: box.x + (cell[0] ? box.width - 3 : 3), y: box.y + (cell[1] ? box.height - 3 : 3) });
        assert.deepEqual(await ninjaAt(game), cell);
      }
    });
  }
}

for (const { width, height } of SCREENS.slice(1)) {
  test(`at ${width}×${height} each game is won by touch`, async (t) => {
    const game = await open(t, "?game=ninja&level=1", { device: { ...PHONE, viewport: { width, height } } });
    await playNinja(game, solve("1"), bySwipe, () => game.tap("Wait"));
    await game.sees("3 stars");

    await (await visit(game, "?game=maze&size=8x8&seed=0")).tap("Start");
    const { solution, par } = sim("maze --size 8x8 --seed 0");
    const label = (/** @type {string} */ key) => new RegExp(`^${[...key].join(" ").replace(/[$.]/, "\\$&")}, `);
    for (const key of solution.match(/gg|./g)) await game.tap(label(key));
    await game.sees(`${par} keys · par ${par}`);

    const end = await winForest(await visit(game, "?game=forest&seed=7"), "forest --seed 7 --compact", bySwipe);
    assert.equal(end.status, "won");
    const drift = () => [scrollX, scrollY, visualViewport?.scale, String(getSelection())];
    assert.deepEqual(await game.page.evaluate(drift), [0, 0, 1, ""]);
  });
}

test("turning the phone changes nothing but the layout", async (t) => {
  const game = await open(t, "?game=ninja&level=3", { device: PHONE });
  await playNinja(game, solve("3").slice(0, 5), bySwipe, () => game.tap("Wait"));
  const look = async () => [await game.inProgress("ninja"), await game.words("[role=gridcell]")];
  const [before, { x }] = [await look(), await cellBox(game, [0, 0])];
  await game.page.setViewportSize({ width: 844, height: 390 });
  await game.until("the new layout", async () => (await cellBox(game, [0, 0])).x > x + 100);
  assert.deepEqual(await look(), before);
});
