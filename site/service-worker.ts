import { clientsClaim } from 'workbox-core';
import { precacheAndRoute } from 'workbox-precaching';

/** Filled in by plugins/offline.ts. */
declare const APP_FILES: { url: string; revision: string }[];
declare function skipWaiting(): Promise<void>;

// A course's site may add fields of its own to the address, and the page reads none.
precacheAndRoute(APP_FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();

// A new version waits until the user asks for it, or until every tab of the old one has closed.
addEventListener('message', ({ data }: MessageEvent<{ type?: string } | null>) => {
  if (data?.type === 'SKIP_WAITING') void skipWaiting();
});
