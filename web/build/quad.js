// miniquad's gl.js and quad-snd's audio.js, from the locked crates, as one module with only what the program uses.

import { parse } from "acorn";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** src/imports.js has its own. */
const REPLACED = [
  ...["setup_canvas_size", "run_animation_loop", "sapp_set_cursor_grab", "sapp_schedule_update"],
  ...["dpi_scale", "console_log", "audio_init"],
];

/** The two scripts as the crates have them. */
export function quadScripts() {
  const options = ["metadata", "--locked", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"];
  const metadata = execFileSync("cargo", options, { cwd: new URL("../..", import.meta.url), maxBuffer: 1 << 26 });
  /** @type {{ name: string, manifest_path: string }[]} */
  const packages = JSON.parse(metadata.toString()).packages;
  const [gl, audio] = [["miniquad", "gl.js"], ["quad-snd", "audio.js"]].map(([crate, file]) => {
    const manifest = packages.find(({ name }) => name === crate)?.manifest_path ?? "";
    return readFileSync(join(dirname(manifest), "js", file), "utf8");
  });
  return { gl, audio };
}

/**
 * A script's declarations without its other statements, which set up what the page does for itself.
 * Also the source of each function in its `importObject`.
 * @param {string} script
 */
function dissect(script) {
  const source = (/** @type {import("acorn").Node} */ node) => script.slice(node.start, node.end);
  /** @type {Map<string, string>} */
  const functions = new Map();
  let declarations = "";
  for (const statement of parse(script, { ecmaVersion: "latest" }).body) {
    if (statement.type === "FunctionDeclaration") functions.set(statement.id.name, statement.id.name);
    if (!source(statement).startsWith("var importObject")) {
      if (statement.type.endsWith("Declaration")) declarations += `${source(statement)}\n`;
      continue;
    }
    const env = /** @type {any} */ (statement).declarations[0].init.properties[0].value;
    for (const property of env.properties) functions.set(property.key.name, source(property));
  }
  return { declarations, functions };
}

/** @param {Uint8Array<ArrayBuffer>} wasm */
export function quadModule(wasm) {
  const { gl, audio } = quadScripts();
  const { declarations, functions } = dissect(`${gl}\n${audio}`);
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const wanted = imports.filter(({ module, name }) => module === "env" && !REPLACED.includes(name));
  const missing = wanted.find(({ name }) => !functions.has(name));
  if (missing) throw new Error(`the program imports ${missing.name}, which neither gl.js nor audio.js has`);
  return `${declarations}
    export const imports = { ${wanted.map(({ name }) => functions.get(name)).join(",\n")} };
    export function useProgram(program) { wasm_exports = program; wasm_memory = program.memory; }
    export function useAudio(context) { audio_context = context; }
    export { UTF8ToString };`;
}
