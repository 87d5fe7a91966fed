// Nothing is lost, and what goes wrong is explained.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SAVE } from "./support/game.js";
import { HOME, SILENT, open, profile, visit } from "./support/harness.js";
import { saveOf, share, solve } from "./support/native.js";
import { ninjaAt, playNinja } from "./support/plays.js";

/** @param {import("./support/game.js").Game} game */
const stored = (game) => game.page.evaluate(() => ({ ...localStorage }));

test("a reload brings the position back, paused, with its undo history", async (t) => {
  const game = await open(t, "?game=ninja&level=3");
  await playNinja(game, solve("3").slice(0, 4));
  const before = await ninjaAt(game);
  await playNinja(game, solve("3").slice(4, 5));
  await game.reload();
  await game.click("Resume");
  await game.press("z");
  assert.deepEqual(await ninjaAt(game), before);
});

test("two tabs keep each other's stars", async (t) => {
  const newTab = await profile(t, { storage: { [SAVE]: saveOf({ ...SILENT, "ninja.passed.1": "1" }) } });
  const tabs = [await visit(await newTab(), "?game=ninja&level=1"), await visit(await newTab(), "?game=ninja&level=2")];
  for (const [index, game] of tabs.entries()) await playNinja(game, solve(`${index + 1}`));
  await tabs[0].press("Enter");
  const saved = await tabs[0].saved();
  assert.deepEqual([saved["ninja.stars.1"], saved["ninja.stars.2"]], ["3", "3"]);
});

test("a cut save is set aside, the previous one is used, and the player is told", async (t) => {
  const good = saveOf({ ...SILENT, "settings.large_text": "1" });
  const game = await open(t, "", { storage: { [SAVE]: good.slice(0, 30), [`${SAVE}.previous`]: good } });
  await game.sees("damaged");
  assert.equal((await game.saved())["settings.large_text"], "1");
  assert.equal((await stored(game))[`${SAVE}.damaged-1`], good.slice(0, 30));
});

test("a language that can't be downloaded is explained, and comes when it can", async (t) => {
  const script = () => {
    const { fetch } = window;
    let failures = 1;
    window.fetch = (name, options) =>
      `${name}`.startsWith("words_vi") && failures-- > 0 ? Promise.reject(new TypeError()) : fetch(name, options);
  };
  const game = await open(t, "", { script });
  await game.click("Tiếng Việt");
  await game.sees("could not be downloaded");
  await game.run(5000);
  await game.sees("English");
  assert.equal(await game.page.getAttribute("html", "lang"), "vi");
});

test("a save from a newer version is never overwritten", async (t) => {
  const storage = { [SAVE]: "gridtales save 2\nwho knows what\n" };
  const game = await open(t, "?game=ninja&level=1", { storage });
  await game.sees("newer");
  await playNinja(game, solve("1"));
  assert.deepEqual(await stored(game), storage);
});

test("with a localStorage that throws, the game plays on and says so once", async (t) => {
  const script = () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  };
  const game = await open(t, "?game=ninja&level=1", { script });
  const warnings = new Set();
  for (const move of solve("1")) {
    for (const line of await game.page.locator("#news > *").elementHandles()) {
      const first = await line.evaluate((node) => /saved/.test(`${node.textContent}`) && (window.seen ??= node));
      if (first) warnings.add(await line.evaluate((node) => node === window.seen));
    }
    await playNinja(game, [move]);
  }
  await game.sees("Level complete");
  assert.deepEqual([...warnings], [true]);
});

test("progress is exported as a file and imported in another profile", async (t) => {
  const [here, there] = [await open(t, "?game=ninja&level=1"), await open(t)];
  await playNinja(here, solve("1"));
  await here.sees("3 stars");
  for (const game of [here, there]) for (const name of ["Settings", /^Progress/]) await game.activate(name);
  const [download] = await Promise.all([here.page.waitForEvent("download"), here.click("Export file")]);
  const [chooser] = await Promise.all([there.page.waitForEvent("filechooser"), there.click("Import file")]);
  await chooser.setFiles(await download.path());
  await there.sees("Progress imported.");
  assert.equal((await there.saved())["ninja.stars.1"], "3");
});

test("a bad address and a damaged code are explained, over the menu", async (t) => {
  const game = await open(t, "?game=mase");
  await game.sees('"maze"');
  await (await visit(game, `#${share('map = "@..X"').slice(0, -2)}`)).sees("damaged");
  await game.click("OK");
  await game.sees("Daily tale");
});

test("a level's name is only ever text", async (t) => {
  const game = await open(t, `#${share('name = "<img src=x id=oops>"\nmap = "@..X"')}`);
  await game.sees("<img src=x id=oops>");
  assert.equal(await game.page.locator("#oops").count(), 0);
});

test("a crash shows a message, and a button that reloads", async (t) => {
  const game = await open(t);
  await game.page.evaluate(() => {
    window.probe.beforeFrame = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await game.press("ArrowRight");
  assert(await game.page.getByText("the game has stopped").isVisible());
  assert.match(game.errors.splice(0).join(), /unreachable/);
  await Promise.all([game.page.waitForEvent("load"), game.button("Reload").click()]);
  await game.started();
});

test("the page says so if WebGL is missing", async (t) => {
  const script = () => void (HTMLCanvasElement.prototype.getContext = () => null);
  const game = await (await profile(t, { script }))();
  await game.page.goto(HOME);
  await game.sees("needs WebGL");
});

test("music plays after the first key, and sound that won't decode holds nothing up", async (t) => {
  const script = () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      if (this.loop) window.seen = this.buffer?.duration;
      start.call(this);
    };
  };
  const game = await open(t, "", { storage: {}, script });
  await game.press("ArrowRight");
  assert((await game.until("the tune", () => game.page.evaluate(() => window.seen))) > 20);

  const never = () => void (BaseAudioContext.prototype.decodeAudioData = () => new Promise(() => {}));
  const deaf = await open(t, "", { storage: {}, script: never });
  await deaf.click(/^VIM Maze/);
  await deaf.sees("New maze");
});
