import { signal } from '@preact/signals';

/** An address is `#/PAGE`, or `#/PAGE?s=LINK` when it carries shared work. */
export interface Place {
  page: string;
  link: string | null;
  /** Counts navigations, so that a page starts afresh after each. */
  visit: number;
}

export function addressOptions(): URLSearchParams {
  return new URLSearchParams(location.hash.split('?').at(1));
}

function readPlace(visit: number): Place {
  const [path] = location.hash.replace(/^#\/?/, '').split('?');
  const page = path.replace(/\/$/, '').toLowerCase() || 'home';
  return { page, link: addressOptions().get('s'), visit };
}

export const place = signal(readPlace(0));

/** Starts the page afresh, from its address and its saved work. */
export function reopenPage(): void {
  place.value = readPlace(place.value.visit + 1);
}

addEventListener('hashchange', reopenPage);

export function hashOf(page: string, link: string | null = null): string {
  return `#/${page === 'home' ? '' : page}${link === null ? '' : `?s=${link}`}`;
}
