// For scripts/web --serve: serves a folder to this computer alone.

import { createServer } from "node:http";
import sirv from "sirv";

const [folder, port] = process.argv.slice(2);
const server = createServer(sirv(folder, { dev: true, brotli: true, gzip: true }));
server.on("error", (error) => {
  console.error(`Can't serve on port ${port} (${error.message}). Name another: scripts/web --serve PORT`);
  process.exitCode = 2;
});
server.listen(+port, "127.0.0.1", () => {
  const taken = /** @type {import("node:net").AddressInfo} */ (server.address()).port;
  console.log(`Play at http://127.0.0.1:${taken}/ (Ctrl+C stops the server)`);
});
