// Whole games, by keys or by touch.

import assert from "node:assert/strict";
import { middle } from "./game.js";
import { replay, sim } from "./native.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {"up" | "right" | "down" | "left"} Way */
/** @typedef {(game: Game, way: Way) => Promise<void>} Stepper takes one frame */

/** @type {Record<Way, [number, number]>} */
export const WAYS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const FRAME_MS = 50;
const STEP_MS = 150;

/** @type {Stepper} */
export const byKey = (game, way) => game.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);

/** @type {Stepper} */
export function bySwipe(game, way) {
  const { x, y } = middle({ x: 0, y: 0, ...(game.page.viewportSize() ?? assert.fail()) });
  return game.touch({ x, y }, { x: x + 50 * WAYS[way][0], y: y + 50 * WAYS[way][1] });
}

/**
 * The cells within reach, nearest first, each with its distance and the first step toward it.
 * @param {number[]} from
 * @param {(cell: number[], steps: number) => boolean} isOpen
 */
export function flood(from, isOpen) {
  /** @type {Map<string, { cell: number[], steps: number, way?: Way }>} */
  const found = new Map([[`${from}`, { cell: from, steps: 0 }]]);
  for (const { cell, steps, way } of found.values()) {
    for (const [name, [dx, dy]] of Object.entries(WAYS)) {
      const next = [cell[0] + dx, cell[1] + dy];
      if (found.has(`${next}`) || !isOpen(next, steps + 1)) continue;
      found.set(`${next}`, { cell: next, steps: steps + 1, way: way ?? /** @type {Way} */ (name) });
    }
  }
  return found;
}

/** @type {Map<string, Way[]>} */
const plans = new Map();

/**
 * Steps that win on the native program: to the nearest flower that Red reaches well before the wolf, or else away.
 * @param {string} board as `sim` takes it
 */
function planForest(board) {
  const { map } = sim(board);
  const [ways, inputs] = [/** @type {Way[]} */ ([]), [`wait ${STEP_MS}`]];
  const tile = (/** @type {number[]} */ [x, y]) => map[y]?.[x];
  for (let state; (state = sim(board, inputs)).status === "playing"; ) {
    const wolf = flood(state.wolves[0].at, (cell) => tile(cell) === ".");
    const goals = state.flowers.map(String);
    const isGoal = (/** @type {number[]} */ cell) => (goals.length ? goals.includes(`${cell}`) : tile(cell) === "H");
    const lead = (/** @type {number[]} */ cell) => wolf.get(`${cell}`)?.steps ?? 0;
    const safe = flood(state.at, (cell, steps) => (tile(cell) === "." ? 2 * lead(cell) > steps + 4 : isGoal(cell)));
    const places = [...safe.values()].slice(1);
    const best = places.find(({ cell }) => isGoal(cell)) ?? places.sort((a, b) => lead(b.cell) - lead(a.cell))[0];
    inputs.push(ways[ways.push(best?.way ?? "up") - 1], `wait ${STEP_MS}`);
  }
  assert.equal(sim(board, inputs).status, "won", `the plan for ${board}`);
  return ways;
}

/**
 * From the first frame of the countdown. Returns the native program's verdict on the page's run.
 * @param {Game} game
 * @param {string} board as `sim` takes it
 * @param {Stepper} step
 */
export async function winForest(game, board, step) {
  if (!plans.has(board)) plans.set(board, planForest(board));
  while (!(await game.news()).includes("GO!")) await game.run(FRAME_MS);
  for (const way of plans.get(board) ?? []) {
    await game.run(STEP_MS - FRAME_MS);
    await step(game, way);
  }
  await game.sees("COMPLETED!");
  return replay((await game.saved())["forest.last"]);
}

/**
 * @param {Game} game
 * @param {string[]} moves with no throw
 * @param {Stepper} step
 * @param {() => Promise<void>} [wait]
 */
export async function playNinja(game, moves, step = byKey, wait = () => game.press("Space")) {
  for (const move of moves) await (move === "wait" ? wait() : step(game, /** @type {Way} */ (move)));
}

/**
 * Where a cell of the ninja's board is on the screen.
 * @param {Game} game
 * @param {number[]} cell
 */
export async function cellBox(game, [x, y]) {
  return (await game.page.locator(`#cell-${x}-${y}`).boundingBox()) ?? assert.fail(`there is no cell ${x}, ${y}`);
}

/** The cell that the ninja is on. */
export async function ninjaAt(/** @type {Game} */ game) {
  const id = await game.page.locator("[aria-current]").getAttribute("id");
  return id?.split("-").slice(1).map(Number);
}
