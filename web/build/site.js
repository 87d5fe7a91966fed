// For scripts/web: writes the site to a folder, and says how large it is.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { assemble } from "./assemble.js";

const { values } = parseArgs({
  options: {
    wasm: { type: "string" },
    out: { type: "string" },
    "most-bytes": { type: "string" },
    address: { type: "string" },
  },
});
const { wasm, out, "most-bytes": most, address } = values;
if (!wasm || !out) throw new Error("--wasm FILE and --out FOLDER are needed");

const files = await assemble(readFileSync(wasm), address);
rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
let total = 0;
const languages = [];
for (const [name, contents] of Object.entries(files)) {
  writeFileSync(join(out, name), contents);
  const bytes = gzipSync(contents, { level: 9 }).length;
  console.log(`${String(bytes).padStart(9)}  ${name}`);
  total += bytes;
  if (name.startsWith("words_")) languages.push(bytes);
}
const others = languages.reduce((sum, bytes) => sum + bytes) - Math.max(...languages);
console.log(`${String(total - others).padStart(9)}  with one language`);
console.log(`${String(total).padStart(9)}  bytes gzipped, in ${out}`);
if (most && total > +most) {
  console.error(`The site is ${total - +most} bytes over its limit of ${most}.`);
  process.exitCode = 1;
}
