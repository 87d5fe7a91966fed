// What passes between copies of the game: links, dailies and replays.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { middle } from "./support/game.js";
import { HOME, open, visit } from "./support/harness.js";
import { replay, sim, solve } from "./support/native.js";
import { cellBox, playNinja } from "./support/plays.js";
import { ROOT } from "./support/site.js";

/** @typedef {import("./support/game.js").Game} Game */

const CLIPBOARD = { device: { permissions: ["clipboard-read", "clipboard-write"] } };
const read = (/** @type {string} */ path) => readFileSync(join(ROOT, "tests", path), "utf8");

async function copied(/** @type {Game} */ game) {
  await game.sees("Copied to the clipboard.");
  return game.page.evaluate(() => navigator.clipboard.readText());
}

test("a level made by clicks is shared, opened from its link in a fresh profile, and won", async (t) => {
  const author = await open(t, "", CLIPBOARD);
  for (const name of ["Editor", "New level"]) await author.click(name);
  /** @type {[string, number[]][]} */
  const strokes = [["Wall", [1, 0]], ["Wall", [1, 1]], ["Wilting tomato", [3, 4]], ["Gold key", [0, 5]]];
  for (const [tool, cell] of strokes) {
    await author.click(tool);
    const { x, y } = middle(await cellBox(author, cell));
    await author.page.mouse.click(x, y);
  }
  await author.sees("Solvable in");
  for (const name of ["Share", "Copy link"]) await author.click(name);
  const link = await copied(author);
  assert(link.startsWith(`${HOME}#`), link);

  const friend = await open(t, link);
  // The cards for the light and the tomato, which are new to this player.
  for (const name of ["Next", "Got it"]) await friend.activate(name);
  for (const [tool, [x, y]] of strokes) assert.match(await friend.words(`#cell-${x}-${y}`), new RegExp(tool, "i"));
  await playNinja(friend, solve(link.split("#")[1]));
  await friend.sees("3 stars");
});

test("a maze is shared by its seed, and pasted from the real clipboard", async (t) => {
  const game = await open(t, "?game=maze&size=medium&seed=18446744073709551615", CLIPBOARD);
  await game.press("Space", "p", "s");
  assert.equal(await copied(game), `${HOME}?game=maze&seed=18446744073709551615&size=24x32`);
  await (await visit(game)).press("Control+v");
  await game.sees(`Par ${sim("maze --size medium --seed 18446744073709551615").par} `);
});

test("the page makes the dailies that the catalogue pins", async (t) => {
  const game = await open(t);
  const entries = [...read("catalogue/daily.txt").matchAll(/== (\S+)\n.* (\d+)\n.* (\d+)\n.*\n([^]*?)(?=\n==|$)/g)];
  assert(entries.length >= 3);
  for (const [, date, forestSeed, mazeSeed, level] of entries) {
    await (await visit(game, `?game=forest&daily=${date}`)).activate("Pause");
    await game.sees(`Seed ${forestSeed}`);
    await (await visit(game, `?game=maze&daily=${date}`)).sees(`Seed ${mazeSeed}`);
    await (await visit(game, `?game=ninja&daily=${date}`)).until("the level", async () => {
      if (await game.button(/^(Next|Got it)$/).count()) await game.press("Enter");
      return game.button("Wait").count();
    });
    await game.press("Space");
    assert(Object.values(await game.saved()).some((run) => run?.includes(`\n${level.trim()}\n[inputs]`)), date);
  }
});

/** What the viewer says at the end of a run that ends in this native state. */
const ENDINGS = {
  forest: (/** @type {any} */ { ms }) => `:${(Math.floor((ms % 60_000) / 100) / 10).toFixed(1).padStart(4, "0")}`,
  ninja: (/** @type {any} */ { turn, at }) => `Turn ${turn}.*column ${at[0] + 1}, row ${at[1] + 1}`,
  maze: (/** @type {any} */ { keystrokes }) => `\\b${keystrokes} keys`,
};
for (const [name, ending] of Object.entries(ENDINGS)) {
  test(`a recorded ${name} run ends in the page as it does natively`, async (t) => {
    const game = await open(t);
    await game.click("Open");
    const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.click("Choose a file")]);
    await chooser.setFiles(join(ROOT, `tests/samples/${name}.run`));
    await game.sees("Watch again");
    const end = replay(read(`samples/${name}.run`));
    assert.match(await game.news(), new RegExp(ending(end)));
    if (name === "forest") assert.match(await game.news(), /^20\/20 flowers.*COMPLETED/);
  });
}
