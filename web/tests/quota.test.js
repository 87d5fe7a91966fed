// storage.js by itself, against the browser's real quota.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, serve } from "./support/site.js";

const host = await serve({
  "/": {
    "index.html": '<script type="module">window.storage = await import("./storage.js")</script>',
    "storage.js": readFileSync(new URL("../src/storage.js", import.meta.url)),
  },
});
const browser = await launch();
after(() => browser.close().then(host.close));

/** @param {import("playwright-core").BrowserContext} profile */
async function newTab(profile) {
  const page = await profile.newPage();
  await page.goto(host.origin);
  await page.waitForFunction("window.storage");
  /** @returns {Promise<unknown>} what the code gives, or "refused" if it throws */
  return (/** @type {string} */ code) => page.evaluate(`try { with (storage) { ${code} } } catch { "refused" }`);
}

test("large texts leave the save room, and give way to it only if that helps", async () => {
  const run = await newTab(await browser.newContext());
  const names = async () => `${await run("textNames()")}`.split("\n").sort().join("");
  const outcomes = [];
  for (const [index, name] of [..."abcde"].entries()) {
    outcomes.push(await run(`keepText("${name}\\n" + "#".repeat(1_040_000 + ${index}))`));
  }
  assert.deepEqual([outcomes.indexOf("refused"), await names()], [4, "abcd"]);
  const saves = [[500_000, undefined, "abcd"], [9e6, "refused", "abcd"], [2e6, undefined, "abc"]];
  for (const [size, outcome, left] of saves) {
    assert.deepEqual([await run(`saveOverSound("s".repeat(${size}))`), await names()], [outcome, left]);
  }
  await run(`forgetText("b")`);
  assert.deepEqual([await run(`readText("a").length`), await names()], [1_040_000, "ac"]);
});

test("a tab is woken by another's save, and hears of it once", async () => {
  const profile = await browser.newContext();
  const [first, second] = [await newTab(profile), await newTab(profile)];
  await first("void (window.woken = new Promise(listenToOtherTabs))");
  await second(`saveRecent("news")`);
  assert.equal(await first("woken.then(takeNews)"), true);
  assert.equal(await first("takeNews()"), false);
});
