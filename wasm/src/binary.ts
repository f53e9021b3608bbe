// The binary is inlined, so that one file works in Node and under any bundler.
import packed from '#wasm/searchlight.wasm?packed';
import { unpack } from './unpack.js';

let compiled: Promise<WebAssembly.Module> | undefined;

/** The engine's WebAssembly, compiled once. */
export function compileEngine(): Promise<WebAssembly.Module> {
  compiled ??= unpack(packed).then((binary) => WebAssembly.compile(binary));
  return compiled;
}
