// Text fields, which in the page are a real input, and the editor's Ctrl+S.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, open } from "./support/harness.js";

/** @typedef {import("./support/game.js").Game} Game */

/** Opens a new level's name, and returns the input. */
async function askName(/** @type {Game} */ game) {
  for (const name of ["Editor", "New level", "Level", /^Name/]) await game.activate(name);
  await game.run(500);
  return game.page.getByRole("textbox", { name: "Name" });
}

/** As an input method shows a word that is not finished yet. */
async function compose(/** @type {Game} */ game, /** @type {string[]} */ ...stages) {
  for (const text of stages) {
    const caret = { selectionStart: text.length, selectionEnd: text.length };
    await game.devtools.send("Input.imeSetComposition", { text, ...caret });
    await game.run();
  }
}

const hasFocus = (/** @type {Element} */ node) => node === document.activeElement;

test("a name is composed with an input method, and Ctrl+S saves it in a file", async (t) => {
  const game = await open(t);
  const input = await askName(game);
  assert(await input.evaluate(hasFocus));
  await compose(game, "d", "đ", "đe", "đê", "đêm");
  await game.page.keyboard.insertText("Đêm ");
  await compose(game, "u", "うさぎ");
  // This Enter picks the input method's candidate.
  await game.devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await game.page.keyboard.insertText("兎");
  await game.run();
  assert.equal(await input.inputValue(), "Đêm 兎");
  await game.press("Enter");
  await game.sees("Name, Đêm 兎");
  assert(await game.page.locator("#field").isHidden());

  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press("Control+s")]);
  assert.match(readFileSync(await download.path(), "utf8"), /^name = "Đêm 兎"$/m);
});

test("the caret, the selection and paste are the browser's, and the game's keys and buttons still work", async (t) => {
  const game = await open(t, "", { device: { permissions: ["clipboard-read", "clipboard-write"] } });
  const input = await askName(game);
  await game.page.evaluate(() => navigator.clipboard.writeText("ночь"));
  await game.press(..."hjkl x", "Shift+ArrowLeft", "Control+v", "Home", "Delete");
  assert.equal(await input.inputValue(), "jkl ночь");
  await game.click("z");
  assert.equal(await input.inputValue(), "jkl ночьz");
  await game.press("Tab");
  assert(!(await input.evaluate(hasFocus)));
  await input.click();
  await game.run();
  await game.press("End", "!");
  await game.click("OK");
  await game.sees("Name, jkl ночьz!");
});

test("on a phone the input lies in the upper part of the screen, and the game draws no keys", async (t) => {
  const game = await open(t, "", { device: PHONE });
  const input = await askName(game);
  const box = await input.boundingBox();
  assert(box && box.height >= 44 && box.y + box.height < PHONE.viewport.height / 3);
  assert.equal(await game.button("z").count(), 0);
  await input.tap();
  await game.page.keyboard.insertText("Ao sen");
  await game.tap("OK");
  await game.sees("Name, Ao sen");
});
