function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const decoder = Uint8Array as { fromBase64?: (text: string) => Uint8Array<ArrayBuffer> };
  if (decoder.fromBase64) return decoder.fromBase64(base64);
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

/** Undoes base 64 and gzip. fetch() could, but the page's security policy forbids all fetching. */
export function unpack(packed: string): Promise<ArrayBuffer> {
  const inflater = new DecompressionStream('gzip');
  const writer = inflater.writable.getWriter();
  void writer.write(bytesOf(packed)).then(() => writer.close());
  return new Response(inflater.readable).arrayBuffer();
}
