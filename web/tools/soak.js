// For scripts/soak: plays the page with random keys, with sound, and watches its memory.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { locale } from "../build/assets.js";
import { builtSite, launch, serve } from "../tests/support/site.js";
import { metrics, openLive, paste, saveFourWolves } from "./page.js";

const MINUTES = 10;
const TRIPS = [
  "?game=forest&level=4",
  "?game=forest&trail=9",
  "?game=forest&moonlight=1",
  "?game=ninja&level=7",
  "?game=ninja&daily",
  "?game=maze&size=large",
  "?game=scroll&text=rust",
];
const KEYS = [..."hjkl0$Gg.wasdzrvc", "Space", "Enter", "ArrowRight", "ArrowDown", "ArrowDown", "ArrowRight"];

const host = await serve({ "/": builtSite() });
const browser = await launch();
const game = await openLive(browser, host.origin, false);
const fourWolves = await saveFourWolves(game, MINUTES);
let seed = 1;

/** A text up to its first blank to fill, in any language: the random keys may switch it. */
function named(/** @type {string} */ key) {
  return new RegExp(`^(${["en", "vi"].map((lang) => locale(lang, "common")[key].split("{")[0]).join("|")})`);
}

/** Back to the title by Esc, or by the button that leaves a pause. */
async function goHome() {
  for (let tries = 0; !(await game.button(named("title.daily.dated")).count()); tries++) {
    assert(tries < 50, await game.words());
    const way = game.button(named("common.menu"));
    await ((await way.count()) ? way.dispatchEvent("click") : game.press(tries % 2 ? "Escape" : "p"));
    await sleep(100);
  }
}

/** @type {Record<string, number>[]} */
const samples = [];
for (let minute = 1; minute <= MINUTES; minute++) {
  const trips = [fourWolves[minute - 1], ...TRIPS];
  for (const address of trips) {
    const end = Date.now() + 60_000 / trips.length;
    await goHome();
    await paste(game, address);
    while (Date.now() < end) {
      seed = (seed * 48271) % 0x7fffffff;
      await game.page.keyboard.press(KEYS[seed % KEYS.length], { delay: 60 });
    }
  }
  await goHome();
  await game.devtools.send("HeapProfiler.collectGarbage");
  const { JSHeapUsedSize, Nodes } = await metrics(game);
  const wasm = await game.page.evaluate(() => window.probe.memory?.buffer.byteLength ?? 0);
  samples.push({ wasm, heap: JSHeapUsedSize });
  console.log(`minute ${minute}: program ${wasm >> 10} KB, script ${JSHeapUsedSize >> 10} KB, ${Nodes} nodes`);
}
await browser.close();
host.close();
assert.deepEqual(game.errors, []);
for (const kind of ["wasm", "heap"]) {
  assert(samples[MINUTES - 1][kind] < 1.15 * samples[MINUTES / 2 - 1][kind], `the ${kind} memory grew`);
}
