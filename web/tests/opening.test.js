// What a visitor meets before the program has come.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { decode } from "fast-png";
import { assemble } from "../build/assemble.js";
import { serveFolder } from "../build/host.js";
import { HOME, PHONE, profile } from "./support/harness.js";
import { TARGET, builtProgram, builtSite } from "./support/site.js";

/**
 * A page whose request for the program is held back.
 * @param {import("node:test").TestContext} t
 * @param {string} [address]
 * @param {import("./support/harness.js").Options} [options]
 */
async function waiting(t, address = "", options = {}) {
  const game = await (await profile(t, options))();
  /** @type {Promise<import("playwright-core").Route>} */
  const asked = new Promise((resolve) => game.page.route("**/*.wasm.xz", resolve));
  await game.page.goto(HOME + address);
  const request = await asked;
  return { game, request, arrive: () => request.continue().then(() => game.started()) };
}

for (const [name, device] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`on a ${name} the title's landscape and main button come first, where the game will draw them`, async (t) => {
    const { game, arrive } = await waiting(t, "", { device });
    const lead = /^Shadow and Shelter/;
    const [before, offered] = [decode(await game.page.screenshot()), await game.button(lead).boundingBox()];
    await arrive();
    const [after, drawn] = [decode(await game.picture()), await game.button(lead).boundingBox()];
    assert(offered && drawn);
    for (const side of /** @type {const} */ (["x", "y", "width"])) {
      assert(Math.abs(offered[side] - drawn[side]) <= 12, `${side} goes from ${offered[side]} to ${drawn[side]}`);
    }
    const meadow = (/** @type {typeof before} */ { data, width, channels }) => data.slice(-60 * width * channels);
    const [first, second] = [meadow(before), meadow(after)];
    assert(new Set(first).size > 20, "it is a picture");
    assert(first.filter((part, at) => Math.abs(part - second[at]) > 24).length < first.length / 10);
  });
}

test("Enter or a tap on the main button while waiting starts the game when it comes", async (t) => {
  for (const byKey of [true, false]) {
    const { game, arrive } = await waiting(t, byKey ? "" : "?lang=en", { device: byKey ? {} : PHONE });
    await (byKey ? game.page.keyboard.press("Enter") : game.button(/^Shadow and Shelter/).tap());
    await game.sees("as soon as it has loaded");
    await arrive();
    await game.until("the tale", () => game.page.url().includes("=together"));
    await game.sees("Begin");
  }
});

test("other presses while waiting do nothing, on the title or on a link's board", async (t) => {
  const title = await waiting(t);
  await title.game.page.keyboard.press("ArrowDown");
  await title.game.page.mouse.click(640, 480);
  await title.arrive();
  await title.game.run(1000);
  assert.equal(title.game.page.url(), HOME);

  const maze = await waiting(t, "?game=maze&seed=7");
  await maze.game.page.keyboard.type(" jl\n");
  await maze.arrive();
  await maze.game.run(1000);
  assert.equal(await maze.game.inProgress("maze"), undefined);
});

test("the bar shows how much has come, and a download that breaks off is explained", async (t) => {
  const { game, request } = await waiting(t, "?lang=vi");
  await game.sees("Thỏ bị bắt trong ánh sáng");
  assert(await game.page.getByRole("progressbar").isVisible());
  const whole = await (await request.fetch()).body();
  await request.fulfill({ body: whole.subarray(0, whole.length / 4) });
  await game.until("the reload button", () => game.page.locator("#reload").isVisible());
  assert.equal(Number(await game.page.getAttribute("#progress", "value")).toFixed(2), "0.25");

  const refused = await waiting(t);
  await refused.request.abort();
  await refused.game.sees("could not be downloaded");
  refused.game.errors.length = 0;
});

test("a link has a title, a sentence and a picture", async () => {
  const tag = (/** @type {unknown} */ page, /** @type {string} */ name) =>
    new RegExp(`"og:${name}" content="([^"]*)"`).exec(`${page}`)?.[1] ?? "";
  const site = builtSite();
  assert.equal(tag(site["index.html"], "title"), "Gridtales");
  assert.match(tag(site["index.html"], "description"), /^Light catches the rabbit/);
  const { width, height } = decode(Buffer.from(site[tag(site["index.html"], "image")]));
  assert.deepEqual([width, height], [1200, 630]);
  const hosted = await assemble(builtProgram(), "https://example.org/gridtales");
  assert.equal(tag(hosted["index.html"], "image"), "https://example.org/gridtales/link.png");
});

test("the local server sends the Brotli or the gzip copy, as the browser asks", async (t) => {
  const { origin, close } = await serveFolder(join(TARGET, "web"), 0);
  t.after(close);
  for (const encoding of ["br", "gzip", "identity"]) {
    const response = await fetch(origin, { headers: { "accept-encoding": encoding } });
    assert.equal(response.headers.get("content-encoding") ?? "identity", encoding);
    assert.match(`${response.headers.get("content-type")}`, /^text\/html/);
    assert.equal(await response.text(), `${builtSite()["index.html"]}`);
  }
});
