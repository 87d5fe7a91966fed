// An X server with a window manager, and a host whose page reports on itself.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { builtSite, serve } from "../support/site.js";

/** Only ever spent by a test that fails. */
const PATIENCE_MS = 180_000;

/** @typedef {{ words: string, save: string, faults: string[], colors: number, focused: boolean }} Report */

/** Runs in the page, before its own scripts. */
function reportRegularly() {
  /** @type {Report} */
  const report = { words: "", save: "", faults: [], colors: 0, focused: false };
  const complain = (/** @type {unknown} */ fault) => void report.faults.push(String(fault));
  window.alert = console.error = complain;
  addEventListener("error", (event) => complain(event.message));
  // A frame's pixels can be read only until the browser has shown them.
  const { clear } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.clear = function (/** @type {number} */ mask) {
    clear.call(this, mask);
    queueMicrotask(() => {
      if (report.colors > 20) return;
      const pixels = new Uint32Array(this.drawingBufferWidth * this.drawingBufferHeight);
      const bytes = new Uint8Array(pixels.buffer);
      this.readPixels(0, 0, this.drawingBufferWidth, this.drawingBufferHeight, this.RGBA, this.UNSIGNED_BYTE, bytes);
      report.colors = new Set(pixels).size;
    });
  };
  (async () => {
    for (;;) {
      const elements = document.querySelectorAll("#screen > *, #cover:not([hidden]) > *");
      report.words = [...elements].map((element) => element.textContent).join("\n");
      report.save = localStorage.getItem("gridtales.save") ?? "";
      report.focused = document.hasFocus();
      await fetch("report", { method: "POST", body: JSON.stringify(report) }).catch(() => {});
      await new Promise((later) => setTimeout(later, 200));
    }
  })();
}

export class Desktop {
  home = mkdtempSync(join(tmpdir(), "gridtales-"));
  port = 0;
  /** @type {NodeJS.ProcessEnv} */
  #environment = {
    ...{ PATH: process.env.PATH, HOME: this.home, XDG_RUNTIME_DIR: this.home, LANG: "C.UTF-8", NO_AT_BRIDGE: "1" },
    LIBGL_ALWAYS_SOFTWARE: "1",
  };
  /** @type {import("node:child_process").ChildProcess[]} */
  #processes = [];
  /** @type {Report | undefined} */
  #report;
  #log = "";

  /** @param {import("node:test").TestContext} test */
  static async start(test) {
    const [desktop, site] = [new Desktop(), builtSite()];
    site["index.html"] = String(site["index.html"]).replace("<body>", `<body><script>(${reportRegularly})()</script>`);
    const host = await serve({ "/": site }, (body) => (desktop.#report = JSON.parse(body)));
    desktop.port = +new URL(host.origin).port;
    test.after(async () => {
      host.close();
      for (const child of desktop.#processes.reverse()) await end(child);
      rmSync(desktop.home, { recursive: true, force: true, maxRetries: 10 });
    });
    const server = desktop.#spawn("Xvfb -displayfd 1 -screen 0 800x700x24 -noreset -nolisten tcp -r".split(" "));
    desktop.#environment.DISPLAY = `:${String(await once(server.stdout, "data")).trim()}`;
    await once(desktop.#spawn(["openbox", "--sm-disable", "--startup", "echo ready"]).stdout, "data");
    return desktop;
  }

  /** @param {string[]} command */
  #spawn([program, ...options]) {
    // Each leads a process group, so that a browser's helpers end with it.
    const child = spawn(program, options, { env: this.#environment, detached: true });
    child.stderr.on("data", (text) => (this.#log += text));
    this.#processes.push(child);
    return child;
  }

  /** @param {string[]} command */
  tool(...[program, ...options]) {
    return execFileSync(program, options, { env: this.#environment, encoding: "utf8" });
  }

  /**
   * @param {string[]} browser
   * @param {string} address
   */
  async open(browser, address) {
    this.#report = undefined;
    this.#spawn([...browser, `http://127.0.0.1:${this.port}/${address}`]).stdout.resume();
    await this.until("the page to have the keyboard", (page) => page.focused);
  }

  /** As a person would, so that the browser writes its storage out. */
  async close() {
    const browser = this.#processes[this.#processes.length - 1];
    const ended = once(browser, "close", { signal: AbortSignal.timeout(PATIENCE_MS) });
    this.tool("xdotool", "key", "alt+F4");
    await ended;
  }

  /**
   * @param {string} what
   * @param {(page: Report) => boolean} isSo
   */
  async until(what, isSo) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
      if (this.#report && isSo(this.#report)) return this.#report;
    }
    assert.fail(`Gave up waiting for ${what}.\n${JSON.stringify(this.#report, null, 2)}\n${this.#log.slice(-2000)}`);
  }
}

/** @param {import("node:child_process").ChildProcess} child */
async function end(child) {
  if (!child.pid || child.exitCode !== null || child.signalCode !== null) return;
  const ended = once(child, "exit");
  process.kill(-child.pid, "SIGTERM");
  await ended;
}
