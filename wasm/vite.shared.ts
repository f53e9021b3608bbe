import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const BUILD_FOLDER = fileURLToPath(new URL('../build/wasm/wasm', import.meta.url));

const PACKED = '?packed';

/** Lets a bundle import what Emscripten built, as `#wasm/...`. */
export function emscriptenOutput(): Plugin {
  return {
    name: 'emscripten-output',
    enforce: 'pre',
    config: () => ({ resolve: { alias: { '#wasm': BUILD_FOLDER } } }),
    // A page opened from a disk has no server to compress it, and this is most of its size.
    load(id) {
      if (!id.endsWith(PACKED)) return null;
      const packed = gzipSync(readFileSync(id.slice(0, -PACKED.length)), { level: 9 });
      return `export default "${packed.toString('base64')}";`;
    },
    // The glue can find the binary beside itself. It never needs to, but Vite would see the URL
    // and inline a second copy.
    transform: (code, id) =>
      id.endsWith('/searchlight.mjs') ? code.replaceAll('import.meta.url', '"file:///"') : null,
  };
}
