import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const BUILD_FOLDER = fileURLToPath(new URL('../build/wasm/wasm', import.meta.url));

/** Lets a bundle import what Emscripten built, as `#wasm/...`. */
export function emscriptenOutput(): Plugin {
  return {
    name: 'emscripten-output',
    enforce: 'pre',
    config: () => ({
      assetsInclude: ['**/*.wasm'],
      resolve: { alias: { '#wasm': BUILD_FOLDER } },
    }),
    // The glue can find the binary beside itself. It never needs to, but Vite would see the URL
    // and inline a second copy.
    transform: (code, id) =>
      id.endsWith('/searchlight.mjs') ? code.replaceAll('import.meta.url', '"file:///"') : null,
  };
}
