// Serves the built site, and starts Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".png": "image/png" };

/** @typedef {Record<string, string | Uint8Array>} Site its files, by name */

/** @returns {Site} */
export function builtSite() {
  const folder = join(TARGET, "web");
  assert(existsSync(folder), "there is no site to test: run scripts/web");
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

/**
 * @param {Record<string, Site>} sites by folder, such as `/games/`; changes to it are served at once
 * @param {(body: string) => void} [onPost]
 */
export async function serve(sites, onPost) {
  const server = createServer(async (request, response) => {
    if (request.method === "POST" && request.url === "/report") {
      await text(request).then(onPost, () => {});
      return void response.end();
    }
    const [, folder, file] = /^([^?]*\/)([^?]*)/.exec(request.url ?? "") ?? [];
    const name = file || "index.html";
    const body = sites[folder]?.[name];
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { origin: `http://127.0.0.1:${port}`, close: () => void server.close().closeAllConnections() };
}

/**
 * The browser that `CHROMIUM` names, or else the one on the PATH.
 * @param {string[]} [args]
 */
export function launch(args = []) {
  const places = (process.env.PATH ?? "").split(delimiter);
  const found = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => places.map((at) => join(at, name)));
  const executablePath = process.env.CHROMIUM ?? found.find(existsSync);
  assert(executablePath, "there is no chromium on the PATH: install it, or set CHROMIUM");
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", "--disable-quic", ...args] });
}

/** The built site's program, unpacked. */
export function builtProgram() {
  const input = Object.entries(builtSite()).find(([name]) => name.endsWith(".xz"))?.[1];
  return execFileSync("xz", ["--decompress"], { input, maxBuffer: Infinity });
}
