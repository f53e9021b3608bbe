import { signal } from '@preact/signals';

/** An address is `#/PAGE`, or `#/PAGE?s=LINK` when it carries shared work. */
export interface Place {
  page: string;
  link: string | null;
  /** Counts navigations, so that a page starts afresh after each. */
  visit: number;
}

function readPlace(visit: number): Place {
  const [path, query] = location.hash.replace(/^#\/?/, '').split('?', 2) as [string, string?];
  const page = path.replace(/\/$/, '').toLowerCase() || 'home';
  return { page, link: new URLSearchParams(query).get('s'), visit };
}

export const place = signal(readPlace(0));

addEventListener('hashchange', () => {
  place.value = readPlace(place.value.visit + 1);
});

export function hashOf(page: string, link: string | null = null): string {
  return `#/${page === 'home' ? '' : page}${link === null ? '' : `?s=${link}`}`;
}
