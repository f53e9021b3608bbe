import { loadEngine } from '../../dist/engine/index.mjs';

/** An engine keeps its memory to itself, so it is caught on the way. */
export async function engineAndMemory() {
  const { instantiate } = WebAssembly;
  let instance;
  // Node may first instantiate a module of its own, so it is the last that counts.
  WebAssembly.instantiate = async (...values) => (instance = await instantiate(...values));
  const engine = await loadEngine();
  WebAssembly.instantiate = instantiate;
  const memory = Object.values(instance.exports).find((item) => item instanceof WebAssembly.Memory);
  return { engine, memory };
}

/** Finer than the memory's size, which grows in steps and starts with room to spare. */
export function bytesEverUsed(memory) {
  return 4 * new Int32Array(memory.buffer).findLastIndex((word) => word !== 0);
}
