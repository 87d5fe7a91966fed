// What a screen reader gets.

import axe from "axe-core";
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, visit } from "./support/harness.js";
import { WAYS, flood } from "./support/plays.js";

/** The board's words by row and column, from the browser's own accessibility tree. */
async function readBoard(/** @type {import("./support/game.js").Game} */ game) {
  const { nodes } = await game.devtools.send("Accessibility.getFullAXTree");
  const children = (/** @type {typeof nodes[0] | undefined} */ parent) =>
    (parent?.childIds ?? []).map((id) => nodes.find((node) => node.nodeId === id));
  const rows = children(nodes.find((node) => node.role?.value === "grid"));
  return rows.map((row) => children(row).map((cell) => String(cell?.name?.value)));
}

test("a ninja level is won by reading only the accessibility tree", async (t) => {
  const game = await open(t);
  for (const name of [/^Night Ninja/, /^Play/, "Begin"]) await game.activate(name);
  while (!(await game.button("Preview").count())) await game.press("Enter");
  assert.equal(await game.button("Preview").getAttribute("aria-pressed"), "true");
  /** Tries each safe move, those toward the gate first, and takes back those that lead nowhere. */
  async function explore(/** @type {number} */ turnsLeft) {
    if (/Level complete/.test(await game.words())) return true;
    const board = await readBoard(game);
    const said = (/** @type {number[]} */ [x, y]) => board[y]?.[x] ?? "wall";
    const cells = board.flatMap((row, y) => row.map((_, x) => [x, y]));
    const [you, gate] = [/\byou\b/, /the gate/].map((words) => cells.find((cell) => words.test(said(cell))) ?? []);
    const fromGate = flood(gate, (cell) => !/wall|wilting tomato/.test(said(cell)));
    const left = (/** @type {number[]} */ cell) => fromGate.get(`${cell}`)?.steps ?? Infinity;
    const isSafe = (/** @type {number[]} */ cell) => !said(cell).includes("fatal");
    const moves = [you, ...Object.values(WAYS).map(([dx, dy]) => [you[0] + dx, you[1] + dy])];
    for (const cell of moves.filter((to) => isSafe(to) && left(to) < turnsLeft).sort((a, b) => left(a) - left(b))) {
      const square = game.page.getByRole("row").nth(cell[1]).getByRole("gridcell").nth(cell[0]);
      await (cell === you ? game.button("Wait") : square).dispatchEvent("click");
      await game.run();
      assert.doesNotMatch(await game.words(), /Caught!/, `${cell} was said to be: ${said(cell)}`);
      if (await explore(turnsLeft - 1)) return true;
      await game.activate("Undo");
    }
    return false;
  }
  assert(await explore(40));
});

test("a maze is won from what the live region says", async (t) => {
  const game = await open(t, "?game=maze&size=8x8&seed=1");
  await game.activate("Start");
  const left = async () => {
    if ((await game.words()).includes("You escaped!")) return 0;
    const [, tiles, goal] = /(\d+) to the (key|exit)/.exec(await game.news()) ?? [];
    return +tiles + (goal === "key" ? 1000 : 0);
  };
  const backs = { up: "down", down: "up", left: "right", right: "left" };
  for (let before; (before = await left()); ) {
    for (const [, way] of (await game.news()).matchAll(/Open (\w+)/g)) {
      await game.activate(new RegExp(`^., ${way}$`));
      if ((await left()) < before) break;
      await game.activate(new RegExp(`^., ${backs[/** @type {keyof typeof backs} */ (way)]}$`));
    }
    assert((await left()) < before, await game.words());
  }
  await game.sees("keys · par 20");
});

test("the browser's focus keeps in step with the game's, both ways", async (t) => {
  const game = await open(t);
  const focused = () => game.words(":focus");
  assert.match(await focused(), /^Shadow and Shelter/);
  await game.press("ArrowDown");
  assert.match(await focused(), /^Night Ninja/);
  await game.button(/^VIM Maze/).focus();
  await game.press("Enter");
  assert.match(await focused(), /^Today.s ten minutes/);
});

test("the mirror is left alone while only the picture moves", async (t) => {
  const game = await open(t, "?game=ninja&level=5");
  await game.run(1000);
  await game.page.evaluate(() => {
    window.seen = window.probe.frames = 0;
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => window.seen++).observe(document.body, all);
  });
  await game.run(2000);
  assert.deepEqual(await game.page.evaluate(() => [window.seen, window.probe.frames > 2]), [0, true]);
});

test("reduced motion follows the browser at first", async (t) => {
  for (const [reducedMotion, on] of /** @type {const} */ ([["reduce", "true"], ["no-preference", "false"]])) {
    const game = await open(t, "", { device: { reducedMotion } });
    await game.activate("Settings");
    assert.equal(await game.button("Reduced motion").getAttribute("aria-pressed"), on);
  }
});

test("axe-core finds no violation", async (t) => {
  const game = await open(t);
  /** @type {[string, ...string[]][]} an address, and the buttons to press there */
  const screens = [
    ["?lang=vi"], ["", "Settings"], ["", "Editor", "New level"], ["?game=forest"], ["?game=forest", "Pause"],
    ["?game=ninja&level=11"], ["?game=maze", "Start"], ["?daily", "Past days"], ["?game=mase"],
  ];
  for (const [address, ...buttons] of screens) {
    await visit(game, address);
    for (const name of buttons) await game.activate(name);
    await game.page.evaluate(axe.source);
    const { violations, passes } = await game.page.evaluate(() => window.axe.run());
    assert(passes.length > 10);
    assert.deepEqual(violations.map(({ id, nodes }) => `${address} ${buttons}: ${id} ${nodes[0].html}`), []);
  }
});
