// The installed app: offline, and updated.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assemble } from "../build/assemble.js";
import { HOME, host, open, sites } from "./support/harness.js";
import { ninjaAt } from "./support/plays.js";
import { builtProgram, builtSite } from "./support/site.js";

/** @typedef {import("./support/game.js").Game} Game */

const WORKERS = { device: /** @type {const} */ ({ serviceWorkers: "allow" }) };

const isControlled = (/** @type {Game} */ game) => game.page.evaluate(() => !!navigator.serviceWorker.controller);
const buildOf = (/** @type {Game} */ game) => game.page.getAttribute("meta[name=build]", "content");
const programOf = (/** @type {object} */ site) => Object.keys(site).find((name) => name.endsWith(".xz")) ?? "";

/** Has the browser look for a new build, and gives the state that its worker ends in. */
function update(/** @type {Game} */ game) {
  return game.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => (worker.onstatechange = changed));
    }
    return worker?.state;
  });
}

test("the browser accepts the manifest, its icons and its screenshots", async (t) => {
  const game = await open(t);
  const { errors, data = "" } = await game.devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { icons, screenshots } = JSON.parse(data);
  const shapes = new Set(screenshots.map((/** @type {{ form_factor: string }} */ one) => one.form_factor));
  assert.deepEqual(shapes, new Set(["narrow", "wide"]));
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const measure = async (/** @type {string} */ url) => {
      const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
      return `${width}x${height}`;
    };
    assert.equal(await game.page.evaluate(measure, HOME + src), sizes);
  }
});

test("after one visit any address plays with the host gone", async (t) => {
  sites["/once/"] = builtSite();
  const game = await open(t, "/once/", WORKERS);
  await game.until("the worker", () => isControlled(game));
  delete sites["/once/"];
  await game.page.context().setOffline(true);
  await game.page.goto(`${host.origin}/once/?game=ninja&level=2`);
  await game.started();
  await game.sees("2. Firefly");
  await game.page.goto(`${host.origin}/once/?lang=vi`);
  await game.started();
  await game.click("English");
  await game.sees("Daily tale");
});

test("an update arrives whole or not at all, and interrupts no game", async (t) => {
  const old = (sites["/updated/"] = builtSite());
  // An empty custom section makes it another program.
  const fresh = await assemble(Buffer.concat([builtProgram(), Buffer.from([0, 2, 1, 120])]));
  const game = await open(t, "/updated/?game=ninja&level=1", WORKERS);
  await game.until("the worker", () => isControlled(game));
  const oldBuild = await buildOf(game);

  // The host is half way through its upload.
  sites["/updated/"] = { ...fresh, "index.html": old["index.html"] };
  assert.equal(await update(game), "redundant");
  await game.reload();
  assert.equal(await buildOf(game), oldBuild);

  sites["/updated/"] = fresh;
  await game.press("ArrowRight");
  assert.equal(await update(game), "activated");
  await game.run();
  assert.deepEqual([await buildOf(game), await ninjaAt(game)], [oldBuild, [1, 0]]);

  delete sites["/updated/"];
  await game.reload();
  assert.notEqual(await buildOf(game), oldBuild);
  const fetched = await game.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(fetched.filter((name) => name.endsWith(".xz")), [`${host.origin}/updated/${programOf(fresh)}`]);
});
