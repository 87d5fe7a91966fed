// One open page, played as a person would play it.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { recordsOf } from "./native.js";

export const SAVE = "gridtales.save";
/** Only ever spent by a test that fails. */
export const PATIENCE_MS = 90_000;

/** @typedef {{ x: number, y: number }} Point in CSS pixels */

export class Game {
  /** @type {string[]} what the page has logged or thrown; any left at a test's end fail it */
  errors = [];

  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").CDPSession} devtools
   */
  constructor(page, devtools) {
    this.page = page;
    this.devtools = devtools;
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => {
      const isFault = message.type() === "error" || /WebGL: |GL_INVALID/.test(message.text());
      if (isFault) this.errors.push(message.text());
    });
  }

  /** Lets time pass on a held clock: by default, one frame. */
  run(ms = 50) {
    return this.page.evaluate((ms) => window.probe.run?.(ms), ms);
  }

  /**
   * Lets time pass until `look` finds something.
   * @template T
   * @param {string} what
   * @param {() => T | Promise<T>} look
   * @returns {Promise<NonNullable<T>>}
   */
  async until(what, look) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(10)) {
      const found = await look();
      if (found) return found;
      await this.run(200);
    }
    assert.fail(`Gave up waiting for ${what}. The page says:\n${await this.words()}\n${this.errors.join("\n")}`);
  }

  async started() {
    const hasDrawn = () => (window.probe.run?.(1), window.probe.frames > 0);
    for (const deadline = Date.now() + PATIENCE_MS; !(await this.page.evaluate(hasDrawn)); await sleep(20)) {
      assert(Date.now() < deadline, `The game never started.\n${await this.words()}\n${this.errors.join("\n")}`);
    }
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** All but the board's cells, a line for each element. */
  words(selector = "#screen > *, #news > *, #cover:not([hidden]) > *") {
    const lines = (/** @type {Element[]} */ all) => all.map((one) => one.ariaLabel ?? one.textContent).join("\n");
    return this.page.locator(selector).evaluateAll(lines);
  }

  /** Waits until the screen or the live region says this. */
  async sees(/** @type {string} */ text) {
    await this.until(`"${text}"`, async () => (await this.words()).includes(text));
  }

  /** The last announcement. */
  news() {
    return this.words("#news > :last-child");
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  /** @param {string | RegExp} name */
  async middleOf(name) {
    await this.until(`the button ${name}`, () => this.button(name).count());
    // A panel slides into its place, and at first ignores a press where the last one was.
    await this.run(450);
    return middle(await this.button(name).boundingBox());
  }

  /** With the real mouse, on the picture of that button. */
  async click(/** @type {string | RegExp} */ name) {
    const { x, y } = await this.middleOf(name);
    await this.page.mouse.click(x, y);
    await this.run();
  }

  /** As a screen reader presses it, on screen or not. */
  async activate(/** @type {string | RegExp} */ name) {
    await this.until(`the button ${name}`, () => this.button(name).count());
    await this.button(name).dispatchEvent("click");
    await this.run();
  }

  /** The keys all come within one frame. */
  async press(/** @type {string[]} */ ...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.run();
  }

  /** A finger goes down, along and up, all within one frame. */
  async touch(/** @type {Point[]} */ ...path) {
    /** @type {(type: "touchStart" | "touchMove" | "touchEnd", touchPoints: Point[]) => Promise<unknown>} */
    const send = (type, touchPoints) => this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const strokes = path.map((point, index) => send(index ? "touchMove" : "touchStart", [point]));
    await Promise.all([...strokes, send("touchEnd", [])]);
    await this.run();
  }

  /** @param {string | RegExp} name of a button */
  async tap(name) {
    await this.touch(await this.middleOf(name));
  }

  async saved() {
    return recordsOf((await this.page.evaluate((key) => localStorage.getItem(key), SAVE)) ?? "");
  }

  /** The run of the one game of this kind that is in progress. */
  async inProgress(/** @type {string} */ game) {
    const saved = Object.entries(await this.saved());
    return saved.find(([key, text]) => key.startsWith(`${game}.playing.`) && text)?.[1];
  }

  /** As a PNG, in device pixels. */
  async picture() {
    await this.page.evaluate(() => {
      const { paints } = window.probe;
      window.probe.paints = true;
      dispatchEvent(new Event("pageshow"));
      // Too short a time for anything to move.
      window.probe.run?.(1e-6);
      window.probe.paints = paints;
    });
    const style = "canvas { opacity: 1 !important }";
    return this.page.screenshot({ animations: "disabled", caret: "initial", style });
  }
}

/**
 * @param {{ x: number, y: number, width: number, height: number } | null} box
 * @returns {Point}
 */
export function middle(box) {
  assert(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
