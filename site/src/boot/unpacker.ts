// A worker for boot.ts.

import { unpack } from '#engine/unpack';

onmessage = async ({ data: packed, ports: [port] }: MessageEvent<string>) => {
  const bytes = await unpack(packed);
  port.postMessage(bytes, [bytes]);
};
