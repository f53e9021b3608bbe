import dataUrl from '#wasm/searchlight.wasm?inline';

let compiled: Promise<WebAssembly.Module> | undefined;

// The binary is inlined, so that one file works in Node, under any bundler and from a disk.
// fetch() would decode it too, but the page's content security policy forbids all fetching.
function decode(): Uint8Array<ArrayBuffer> {
  const characters = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

/** The engine's WebAssembly, compiled once. */
export function compileEngine(): Promise<WebAssembly.Module> {
  compiled ??= WebAssembly.compile(decode());
  return compiled;
}
