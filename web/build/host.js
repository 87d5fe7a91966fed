// A static host on this computer alone, which sends a file's Brotli or gzip copy where there is one.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * @param {string} folder
 * @param {number} port 0 for any that is free
 */
export async function serveFolder(folder, port) {
  const server = createServer(sirv(folder, { dev: true, brotli: true, gzip: true })).listen(port, "127.0.0.1");
  await once(server, "listening");
  const taken = /** @type {import("node:net").AddressInfo} */ (server.address()).port;
  return { origin: `http://127.0.0.1:${taken}`, close: () => void server.close().closeAllConnections() };
}
