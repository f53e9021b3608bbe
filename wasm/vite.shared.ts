import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const BUILD_FOLDER = fileURLToPath(new URL('../build/wasm/wasm', import.meta.url));

export const ENGINE_BINARY = `${BUILD_FOLDER}/searchlight.wasm`;

const PACKED = '?packed';

/** What src/unpack.ts undoes. A page opened from a disk has no server to compress it. */
export function pack(content: string | Buffer): string {
  return gzipSync(content, { level: 9 }).toString('base64');
}

/** Lets a bundle import what Emscripten built, as `#wasm/...`. */
export function emscriptenOutput(): Plugin {
  return {
    name: 'emscripten-output',
    enforce: 'pre',
    config: () => ({ resolve: { alias: { '#wasm': BUILD_FOLDER } } }),
    load(id) {
      if (!id.endsWith(PACKED)) return null;
      return `export default "${pack(readFileSync(id.slice(0, -PACKED.length)))}";`;
    },
    // The glue can find the binary beside itself. It never needs to, but Vite would see the URL
    // and inline a second copy.
    transform: (code, id) =>
      id.endsWith('/searchlight.mjs') ? code.replaceAll('import.meta.url', '"file:///"') : null,
  };
}

/**
 * Stand-ins, by the ends of their paths: for the stages that tell languages and legacy encodings
 * apart, and for the inflater of their models, which would import Node's.
 */
const DETECTOR_PARTS = {
  'pipeline/escape.js': 'export const detectEscapeEncoding = () => null;',
  'pipeline/statistical.js': 'export const scoreCandidates = () => [];',
  'pipeline/postprocess.js': 'export const postprocessResults = (_, results) => results;',
  'pipeline/language.js': 'export const fillLanguages = (_, results) => results;',
  'runtime/decompress.js': "export * from './decompress.browser.js';",
};

/** Faster spellings of the loops in which it spends half a second on a file of 20 MB. */
function withQuickLoops(code: string): string {
  return code
    .replaceAll(
      'for (const b of data) {',
      'for (let at = 0; at < data.length; at++) { const b = data[at];',
    )
    .replaceAll('!ASCII_TEXT_BYTES.has(b)', '(b < 0x20 || b > 0x7e) && $&');
}

/**
 * The detector of encodings without its models of languages, which would be a third of the page.
 * They only choose among legacy encodings, and it is given just one of those.
 */
export function leanDetector(): Plugin {
  return {
    name: 'lean-detector',
    enforce: 'pre',
    resolveId: (id) =>
      id === 'jschardet'
        ? createRequire(import.meta.url)
            .resolve(id)
            .replace(/cjs$/, 'js')
        : null,
    load: (id) =>
      Object.entries(DETECTOR_PARTS).find(([end]) => id.endsWith(`/jschardet/build/${end}`))?.[1],
    transform: (code, id) => (id.includes('/jschardet/') ? withQuickLoops(code) : null),
  };
}
