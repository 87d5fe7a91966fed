// For scripts/web: writes the site to a folder, and says how large it is.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { assemble, showcase } from "./assemble.js";

/** The program and the pictures are packed already. */
const COMPRESSIBLE = /\.(html|js|json|txt)$/;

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
for (const [name, png] of Object.entries(showcase())) writeFileSync(join(out, name), png);
let total = 0;
const languages = [];
for (const [name, contents] of Object.entries(files)) {
  writeFileSync(join(out, name), contents);
  const gzipped = gzipSync(contents, { level: 9 });
  if (COMPRESSIBLE.test(name)) {
    writeFileSync(join(out, `${name}.gz`), gzipped);
    writeFileSync(join(out, `${name}.br`), brotliCompressSync(contents));
  }
  const bytes = gzipped.length;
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
