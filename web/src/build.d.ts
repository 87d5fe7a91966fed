// What build/script.js supplies.

/** The locale area `page`, by language and then by key without its `page.`. */
declare const TEXTS: Record<string, Record<string, string>>;
declare const WASM: { name: string; bytes: number };

/** miniquad's gl.js and quad-snd's audio.js, as one module. */
declare module "quad" {
  export interface Program {
    memory: WebAssembly.Memory;
    main(): void;
    frame(): void;
    resize(width: number, height: number): void;
  }
  export const imports: WebAssembly.ModuleImports;
  export function useProgram(program: Program): void;
  export function useAudio(context: AudioContext): void;
  export function UTF8ToString(pointer: number): string;
}
