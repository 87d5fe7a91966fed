// Keyboards of other countries, gamepads and fullscreen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support/harness.js";
import { replay, sim } from "./support/native.js";
import { ninjaAt } from "./support/plays.js";

/** @typedef {import("./support/game.js").Game} Game */

const MODIFIER_BITS = { Control: 2, Shift: 8 };

/**
 * @param {Game} game
 * @param {string[]} strokes each is what the key types, its place, and perhaps a modifier, between bars
 */
async function strike(game, strokes) {
  for (const [key, code, held] of strokes.map((stroke) => stroke.split("|"))) {
    const modifiers = MODIFIER_BITS[/** @type {keyof typeof MODIFIER_BITS} */ (held)] ?? 0;
    for (const type of /** @type {const} */ (["keyDown", "keyUp"])) {
      await game.devtools.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
    }
  }
  await game.run();
}

/** @type {Record<string, [string[], string]>} strokes, and the keys that the maze should take them for */
const IN_THE_MAZE = {
  US: [["2|Digit2", "G|KeyG|Shift", "$|Digit4|Shift", "3|Digit3", "[|BracketLeft|Control", "k|KeyK"], "2G$3<Esc>k"],
  French: [["2|Digit2|Shift", "Shift|ShiftLeft|Shift", "G|KeyG|Shift", "$|BracketRight"], "2G$"],
  German: [["2|Digit2", "AltGraph|AltRight", "G|KeyG|Shift", "Dead|Backquote", " |Space"], "2G^"],
  Russian: [["о|KeyJ", "П|KeyG|Shift", ";|Digit4|Shift"], "jG$"],
};
for (const [name, [strokes, keys]] of Object.entries(IN_THE_MAZE)) {
  test(`Vim's motions work on a ${name} keyboard`, async (t) => {
    const game = await open(t, "?game=maze&seed=7");
    await game.press("Space");
    await strike(game, strokes);
    const [here, there] = [replay(await game.inProgress("maze")), sim("maze --seed 7", [`keys ${keys}`])];
    assert.deepEqual([here.at, here.keystrokes], [there.at, there.keystrokes]);
  });
}

test("walking goes by place, and undo by letter, on French and Russian keyboards", async (t) => {
  const layouts = [
    ["d|KeyD", "z|KeyW", "d|KeyD", "q|KeyA", "w|KeyZ"],
    ["в|KeyD", "ц|KeyW", "в|KeyD", "ф|KeyA", "я|KeyZ"],
  ];
  for (const strokes of layouts) {
    const game = await open(t, "?game=ninja&level=1");
    await strike(game, strokes);
    assert.deepEqual(await ninjaAt(game), sim("ninja 1", ["right", "up", "right", "left", "undo"]).at);
  }
});

test("a maze keeps the focus where Vimium passes keys, and takes its blur as Esc", async (t) => {
  const game = await open(t, "?game=maze&seed=7");
  await game.press("Space", "3");
  assert.equal(await game.page.evaluate(() => document.activeElement?.localName), "object");
  await game.page.evaluate(() => /** @type {HTMLElement} */ (document.activeElement).blur());
  await game.press("j");
  assert.match((await game.inProgress("maze")) ?? "", /keys 3<Esc>j|keys <Esc>/);
  assert.equal(await game.page.evaluate(() => document.activeElement?.localName), "object");
});

test("a pad that is plugged in plays and is named, and at rest costs no frame", async (t) => {
  const script = () => {
    window.seen = null;
    navigator.getGamepads = () => [window.seen];
  };
  const game = await open(t, "?game=ninja&level=1", { script });
  /** @type {(down: number[], axes?: number[]) => Promise<void>} */
  const hold = async (down, axes = [0.1, -0.1]) => {
    const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: down.includes(button) }));
    const id = "Wireless Controller (Vendor: 054c Product: 09cc)";
    const pad = { id, index: 0, mapping: "standard", connected: true, buttons, axes };
    await game.page.evaluate((pad) => ((window.seen = pad), dispatchEvent(new Event("gamepadconnected"))), pad);
    await game.run(100);
  };
  await hold([]);
  await hold([], [0.9, 0]);
  await hold([]);
  assert.deepEqual(await ninjaAt(game), [1, 0]);
  await hold([4]);
  await hold([]);
  assert.deepEqual(await ninjaAt(game), [0, 0]);
  await game.sees("the stick");

  await game.run(12_000);
  const frames = () => game.page.evaluate(() => window.probe.frames);
  const before = await frames();
  await hold([], [-0.2, 0.15]);
  await game.run(2000);
  assert.equal(await frames(), before);
  await game.page.evaluate(() => (window.seen = null));
  // Until the word of its going has gone too.
  await game.run(15_000);
  assert.equal(await game.page.evaluate(() => window.probe.waiting?.()), 0);
});

/**
 * Has the page find pedals that rest at one end, and an Xbox pad as an older Firefox on Linux gives it.
 * @param {Game} game
 * @param {{ button?: number, right?: number } | null} held null for a pad that is unplugged
 */
async function holdBesidePedals(game, held) {
  const pedals = { id: "0eb7-183b-Pedals", index: 0, mapping: "", connected: true, buttons: [], axes: [-1, -1, -1] };
  const pad = held && {
    ...pedals,
    id: "045e-028e-Microsoft X-Box 360 pad",
    index: 1,
    buttons: Array.from({ length: 11 }, (_, button) => ({ pressed: button === held.button })),
    axes: [0, 0, -1, 0, 0, -1, held.right ?? 0, 0],
  };
  await game.page.evaluate(
    (pads) => {
      Object.assign(navigator, { getGamepads: () => pads });
      dispatchEvent(new Event("gamepadconnected"));
    },
    [pedals, pad],
  );
  await game.run(100);
}

test("an unmapped Xbox pad plays beside pedals, is missed when it goes, and is taken back", async (t) => {
  const game = await open(t, "?game=ninja&level=1");
  for (const held of [{}, { right: 1 }, {}]) await holdBesidePedals(game, held);
  await game.run(1000);
  assert.deepEqual(await ninjaAt(game), [1, 0]);
  await holdBesidePedals(game, null);
  await game.sees("The gamepad has disconnected");
  for (const held of [{}, { button: 4 }, {}]) await holdBesidePedals(game, held);
  assert.deepEqual(await ninjaAt(game), [0, 0]);
});

test("a pad still works after the clipboard's dialog", async (t) => {
  const script = () => void (navigator.clipboard.writeText = () => Promise.reject(new Error("refused")));
  const game = await open(t, "?game=maze&seed=7", { script });
  await game.press("Space", "p", "s");
  await game.page.locator("#done").click();
  await game.page.waitForFunction(() => !document.querySelector("dialog[open]"));
  await game.run(1000);
  await game.sees("Resume");
  for (const held of [{}, { button: 1 }, {}]) await holdBesidePedals(game, held);
  await game.until("play to go on", async () => !(await game.words()).includes("Resume"));
});

test("Vim's Ctrl keys are kept from the browser while a scroll is played, and only then", async (t) => {
  const game = await open(t, "?game=scroll&text=rust&seed=3");
  const kept = () =>
    game.page.evaluate(() =>
      [..."duoihrl"]
        .filter((key) => {
          const stroke = { key, code: `Key${key.toUpperCase()}`, ctrlKey: true, cancelable: true };
          const isKept = !dispatchEvent(new KeyboardEvent("keydown", stroke));
          dispatchEvent(new KeyboardEvent("keyup", stroke));
          return isKept;
        })
        .join(""),
    );
  assert.equal(await kept(), "");
  await game.press("Space");
  await game.press("G", "Control+o", "Tab", "Control+u");
  const run = await game.inProgress("scroll");
  assert.match(run ?? "", /<Lines-\d+>G[^]*<C-o>[^]*<Tab>[^]*<C-u>/);
  assert.equal(await kept(), "duoihr");
  await game.press("Control+z");
  await game.sees("Paused");
  assert.equal(await kept(), "");
});

test("Alt+Enter and the settings' button each switch fullscreen", async (t) => {
  const game = await open(t);
  const isFullscreen = () => game.page.evaluate(() => document.fullscreenElement !== null);
  await game.press("Alt+Enter");
  await game.until("fullscreen", isFullscreen);
  for (const name of ["Settings", "Full screen"]) await game.activate(name);
  await game.until("the window", async () => !(await isFullscreen()));
});
