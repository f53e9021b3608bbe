// The page's one inline script. A browser passes quickly over the packed parts that follow it; they
// are then unpacked and compiled side by side, off the main thread.

import { packedPart, runScript, type Part } from '../shell/packed';
import Unpacker from './unpacker?worker&inline';

declare global {
  /** Both are set before the app begins. */
  var compiledEngine: Promise<WebAssembly.Module>;
  var loadedFonts: Promise<void>;
}

const pageParsed = new Promise((resume) => addEventListener('DOMContentLoaded', resume));

function unpacked(unpacker: Worker, part: Part): Promise<ArrayBuffer> {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => resolve(data);
    unpacker.addEventListener('error', reject);
    unpacker.postMessage(packedPart(part), [port2]);
  });
}

async function loadFonts(css: ArrayBuffer): Promise<void> {
  const style = document.createElement('style');
  style.id = 'fonts';
  style.textContent = new TextDecoder().decode(css);
  document.head.append(style);
  await Promise.allSettled(Array.from(document.fonts, (face) => face.load()));
}

async function boot(): Promise<void> {
  if (typeof DecompressionStream === 'undefined') throw new Error('Nothing can be unpacked.');
  const unpacker = new Unpacker();
  await pageParsed;
  const app = unpacked(unpacker, 'app').then(runScript);
  globalThis.loadedFonts = unpacked(unpacker, 'fonts').then(loadFonts);
  globalThis.compiledEngine = unpacked(unpacker, 'engine').then((binary) =>
    WebAssembly.compile(binary),
  );
  await Promise.all([app, loadedFonts, compiledEngine]).finally(() => unpacker.terminate());
}

boot().catch(async () => {
  await pageParsed;
  document.body.prepend((document.getElementById('unsupported') as HTMLTemplateElement).content);
});
