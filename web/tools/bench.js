// For scripts/bench: the page's figures. The argument is the empty macroquad program.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { quadScripts } from "../build/quad.js";
import { SAVE } from "../tests/support/game.js";
import { saveOf, share, sim } from "../tests/support/native.js";
import { ROOT, builtSite, launch, serve } from "../tests/support/site.js";
import { metrics, openLive, paste } from "./page.js";

/** @typedef {import("../tests/support/game.js").Game} Game */

const LOADS = 15;
/** The wolf needs longer than this to reach Red. */
const PLAY_SECONDS = 7;
const empty = {
  "index.html": `<!doctype html><body style="margin:0"><canvas id="glcanvas" style="width:100vw;height:100vh"></canvas>
    <script>${quadScripts().gl}</script><script>load("empty.wasm")</script>`,
  "empty.wasm": readFileSync(process.argv[2]),
};
const host = await serve({ "/game/": builtSite(), "/empty/": empty });
const browser = await launch();
const open = (address = "", paints = true) => openLive(browser, `${host.origin}/game/${address}`, paints);
const median = (/** @type {number[]} */ values) => values.sort((a, b) => a - b)[values.length >> 1];

/** Milliseconds from navigation until the first frame's pixels can be read, with nothing cached. */
async function timeToFirstFrame(/** @type {string} */ folder) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  await page.addInitScript(() => {
    const gl = WebGLRenderingContext.prototype;
    const { clear } = gl;
    window.seen = new Promise((drawn) => {
      gl.clear = function (mask) {
        (gl.clear = clear).call(this, mask);
        queueMicrotask(() => {
          this.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
          drawn(performance.now());
        });
      };
    });
  });
  await sleep(700);
  await page.goto(host.origin + folder, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.seen);
  await page.close();
  return time;
}

async function start() {
  const [ours, theirs] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let load = 0; load < LOADS; load++) {
    ours.push(await timeToFirstFrame("/game/"));
    theirs.push(await timeToFirstFrame("/empty/"));
  }
  const [game, bare] = [median(ours), median(theirs)];
  console.log(`first screen: ${game | 0} ms; an empty page: ${bare | 0} ms; ${(game / bare).toFixed(2)} times`);
}

/**
 * @param {string} name
 * @param {Game} game
 * @param {string[]} keys five a second; none for a still screen
 */
async function cpu(name, game, keys) {
  const frames = () => game.page.evaluate(() => window.probe.frames);
  const [drawn, before, began] = [await frames(), await metrics(game), Date.now()];
  for (let tick = 0; tick < 5 * PLAY_SECONDS; tick++) {
    if (keys.length) await game.page.keyboard.press(keys[tick % keys.length]);
    await sleep(Math.max(0, began + 200 * (tick + 1) - Date.now()));
  }
  const [after, seconds] = [await metrics(game), (Date.now() - began) / 1000];
  const [all, ours] = ["TaskDuration", "ScriptDuration"].map((kind) => (1000 * (after[kind] - before[kind])) / seconds);
  const rate = ((await frames()) - drawn) / seconds;
  console.log(`main thread, ${name}: ${all | 0} ms/s, ${ours | 0} of them in script, at ${rate | 0} frames/s`);
  assert.doesNotMatch(await game.words("#screen > *"), /Paused|GAME OVER/);
  await game.page.context().close();
}

async function load() {
  // With no graphics card, the browser copies each frame on this thread. Without pixels it need not.
  for (const paints of [true, false]) {
    const how = paints ? "" : ", with no pixels";
    const forest = await open("?game=forest&seed=7", paints);
    await forest.sees("GO!");
    await cpu(`forest${how}`, forest, ["ArrowRight", "ArrowLeft"]);
    const maze = await open("?game=maze&size=large&seed=7", paints);
    await maze.press("Space");
    await sleep(2400);
    await cpu(`large maze${how}`, maze, [...sim("maze --size large --seed 7").solution]);
  }
  const bare = await openLive(browser, `${host.origin}/empty/`, true);
  await cpu("an empty page that draws all the time", bare, []);
  const title = await open("");
  await sleep(15_000);
  await cpu("a still screen", title, []);
}

/**
 * The thread's CPU time in each frame, while `act` runs.
 * @param {string} name
 * @param {string} address
 * @param {(game: Game) => Promise<unknown>} act
 */
async function frameTimes(name, address, act) {
  const game = await open(address, false);
  await game.press("Shift");
  await sleep(3000);
  await browser.startTracing(game.page, { categories: ["devtools.timeline"] });
  await act(game);
  /** @type {{ name: string, tdur?: number }[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const times = events.filter(({ name }) => name === "FireAnimationFrame").map(({ tdur = 0 }) => tdur / 1000);
  const total = times.reduce((sum, time) => sum + time);
  console.log(`${name}: longest frame ${Math.max(...times).toFixed(1)} ms, ${total.toFixed(0)} ms of work in all`);
  await game.page.context().close();
}

/** Waits inside the page, so that looking does not compete with the work. */
const says = (/** @type {Game} */ game, /** @type {string} */ text) =>
  game.page.waitForFunction((text) => document.body.textContent?.includes(text), text, { polling: 50 });

async function work() {
  await frameTimes("making a tune", "", (game) => game.activate(/^Night Ninja/).then(() => sleep(3000)));
  await frameTimes("a hint on level 11", "?game=ninja&level=11", async (game) => {
    await game.press("h");
    await says(game, "to go.");
  });
  await frameTimes("a hard daily", "?daily=2027-01-09", async (game) => {
    await game.activate(/^Night/);
    await says(game, "Something new");
  });
  const big = share(readFileSync(join(ROOT, "tests/examples/big.toml"), "utf8"));
  await frameTimes("solving big.toml", "?game=ninja&level=1", async (game) => {
    for (const name of ["Pause", "Leave"]) await game.activate(name);
    await paste(game, big);
    await says(game, "par 61");
  });
}

async function latency() {
  const game = await open("?game=maze&size=large&seed=7", false);
  await game.press("Space");
  await sleep(3000);
  await game.page.evaluate(() => {
    window.seen = [];
    const count = () => /\d+ keys?/.exec(document.getElementById("screen")?.textContent ?? "")?.[0];
    addEventListener("keydown", ({ timeStamp }) => {
      const [before, frames] = [count(), window.probe.frames];
      window.probe.onFrame = () => {
        if (count() === before) return;
        window.seen.push([performance.now() - timeStamp, window.probe.frames - frames]);
        window.probe.onFrame = undefined;
      };
    });
  });
  for (let key = 0; key < 40; key++) await game.page.keyboard.press("jk"[key % 2], { delay: 107 });
  /** @type {number[][]} */
  const keys = await game.page.evaluate(() => window.seen);
  const [time, frames] = [median(keys.map((key) => key[0])), Math.max(...keys.map((key) => key[1]))];
  console.log(`a key to its frame: ${time.toFixed(1)} ms; frames needed, at most: ${frames}`);
}

/** The CPU time of the frames that take a key, draw it and save it. The small save shows what is not saving. */
async function saving() {
  for (const drafts of [0, 250]) {
    const game = await open("", false);
    const save = saveOf(Object.fromEntries(Array.from({ length: drafts }, (_, n) => [`draft.${n}`, "#".repeat(4000)])));
    await game.page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE, save]);
    await game.page.goto(`${host.origin}/game/?game=maze&seed=7`);
    await game.started();
    await game.press("Space");
    await sleep(3000);
    await browser.startTracing(game.page, { categories: ["devtools.timeline"] });
    for (let key = 0; key < 40; key++) await game.page.keyboard.press("jk"[key % 2], { delay: 107 });
    /** @type {{ name: string, tdur?: number }[]} */
    const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
    const times = events.filter(({ name }) => name === "FireAnimationFrame").map(({ tdur = 0 }) => tdur / 1000);
    const withKeys = times.sort((a, b) => b - a).slice(0, 40);
    console.log(`the frame of a key, with a ${(save.length / 1000) | 0} KB save: ${median(withKeys).toFixed(1)} ms`);
    await game.page.context().close();
  }
}

for (const measure of [start, load, work, latency, saving]) await measure();
await browser.close();
host.close();
