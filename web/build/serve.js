// For scripts/web --serve.

import { serveFolder } from "./host.js";

const [folder, port] = process.argv.slice(2);
try {
  console.log(`Play at ${(await serveFolder(folder, +port)).origin}/ (Ctrl+C stops the server)`);
} catch (error) {
  console.error(`Can't serve on port ${port} (${error}). Name another: scripts/web --serve PORT`);
  process.exitCode = 2;
}
