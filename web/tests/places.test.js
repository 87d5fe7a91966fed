// Every place comes back after a reload, and after Back and Forward. A Rust test keeps the list whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SAVE } from "./support/game.js";
import { open, visit } from "./support/harness.js";
import { solve } from "./support/native.js";
import { ROOT } from "./support/site.js";

/** @typedef {import("./support/game.js").Game} Game */

const read = (/** @type {string} */ path) => readFileSync(join(ROOT, "tests", path), "utf8");

/** The address and the buttons, once the screen has loaded. A replay's clock and a solver's verdict may differ. */
async function standing(/** @type {Game} */ game) {
  await game.until("the screen to load", async () => !(await game.words()).includes("Loading"));
  await game.run(450);
  // The Guide's cards are dialogs, and come only once.
  if ((await game.words("#screen > *")).includes("Something new")) await game.press("Escape");
  const buttons = (await game.words("#screen > button")).split("\n");
  return [await game.page.evaluate(() => location.href), ...buttons];
}

/** @type {(game: Game, steps: number) => Promise<void>} */
async function travel(game, steps) {
  const moved = () => new Promise((arrived) => addEventListener("popstate", arrived, { once: true }));
  await Promise.all([game.page.evaluate(moved), game.page.evaluate((steps) => history.go(steps), steps)]);
  await game.run();
}

async function comesBack(/** @type {Game} */ game) {
  const before = await standing(game);
  await game.reload();
  assert.deepEqual(await standing(game), before);
  await travel(game, -1);
  assert.notDeepEqual(await standing(game), before);
  await travel(game, 1);
  assert.deepEqual(await standing(game), before);
}

test("every place survives a reload, Back and Forward", async (t) => {
  const game = await open(t, "", { storage: { [SAVE]: read("samples/played-save-2.txt") } });
  for (const address of read("places.txt").trim().split("\n")) {
    await t.test(address, async () => comesBack(await visit(game, address)));
  }
});

test("so does an outcome, and the screens beneath it", async (t) => {
  const game = await open(t, "?game=ninja&level=1");
  /** @type {Record<string, string>} */
  const keys = { up: "w", right: "d", down: "s", left: "a", wait: "Space" };
  await game.press(...solve("1").map((move) => keys[move]));
  await game.until("the outcome", () => game.button("Watch").count());
  await comesBack(game);
  await game.activate("Watch");
  await standing(game);
  await game.reload();
  await travel(game, -1);
  await game.until("the outcome", () => game.button("Watch").count());
});
