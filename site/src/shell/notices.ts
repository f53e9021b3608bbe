import { signal } from '@preact/signals';

/** Messages about the site as a whole, which stay until they are dismissed. */
export const notices = signal<readonly string[]>([]);

const everShown = new Set<string>();

/** Shows a message, but only the first time: a failure to save would otherwise nag at each move. */
export function notifyOnce(message: string): void {
  if (everShown.has(message)) return;
  everShown.add(message);
  notices.value = [...notices.peek(), message];
}

export function dismiss(message: string): void {
  notices.value = notices.value.filter((notice) => notice !== message);
}
