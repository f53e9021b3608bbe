import packed from '#wasm/searchlight.wasm?packed';

let compiled: Promise<WebAssembly.Module> | undefined;

// The binary is inlined, so that one file works in Node, under any bundler and from a disk.
// fetch() could decode it, but the page's content security policy forbids all fetching.
function unpack(): Promise<ArrayBuffer> {
  const characters = atob(packed);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  const inflater = new DecompressionStream('gzip');
  const writer = inflater.writable.getWriter();
  void writer.write(bytes).then(() => writer.close());
  return new Response(inflater.readable).arrayBuffer();
}

/** The engine's WebAssembly, compiled once. */
export function compileEngine(): Promise<WebAssembly.Module> {
  compiled ??= unpack().then((binary) => WebAssembly.compile(binary));
  return compiled;
}
