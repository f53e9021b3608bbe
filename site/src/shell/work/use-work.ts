import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import { embedding } from '../embed';
import { addressOptions, hashOf, place } from '../router';
import type { Unreadable, WorkKind } from './kind';
import { hashForWork, workFromLink } from './link';
import { loadWork, onSavedElsewhere, saveWork } from './storage';

/** Where the work on the page came from. After a bad link the page shows the saved work. */
export type Origin = 'saved' | 'link' | 'damaged-link' | 'newer-link';

/** What the frame of a lab needs to know of its work. */
export interface WorkHandle {
  page: string;
  origin: Origin;
  current: () => object;
  shareUrl: () => string;
  /** Makes the work from a link the saved work. */
  keep: () => void;
}

export type Update<Work> = (change: Partial<Work> | ((work: Work) => Partial<Work>)) => void;

/** Browsers limit how often the address may be rewritten. */
const ADDRESS_DELAY_MS = 250;

function open<Work extends object>(kind: WorkKind<Work>): { work: Work; origin: Origin } {
  const { link } = place.peek();
  if (link === null) return { work: loadWork(kind), origin: 'saved' };
  try {
    return { work: workFromLink(kind, link), origin: 'link' };
  } catch (error) {
    return { work: loadWork(kind), origin: `${(error as Unreadable).reason}-link` };
  }
}

function linkHash<Work extends object>(kind: WorkKind<Work>, work: Work): string {
  return hashForWork(kind.page, kind.forLink?.(work) ?? work);
}

/**
 * A page's work. Changes are saved on the device, unless the work came by link: then they go into
 * the address, so that a reload or Back finds them again and the saved work is left alone.
 */
export function useWork<Work extends object>(
  kind: WorkKind<Work>,
): [Work, Update<Work>, WorkHandle] {
  const [opened] = useState(() => open(kind));
  const [work, setWork] = useState(opened.work);
  const latest = useRef(work);
  const isShared = opened.origin === 'link';

  const update: Update<Work> = useCallback(
    (change) => {
      const changes = typeof change === 'function' ? change(latest.current) : change;
      latest.current = { ...latest.current, ...changes };
      if (!isShared) saveWork(kind, latest.current);
      setWork(latest.current);
    },
    [kind, isShared],
  );

  useEffect(() => {
    // An embedded page opens as its author left it, each time.
    if (!isShared || embedding || work === opened.work) return undefined;
    const hashNow = location.hash;
    const timer = setTimeout(() => {
      const save = addressOptions().get('save');
      const hash = hashForWork(kind.page, work) + (save ? `&save=${encodeURIComponent(save)}` : '');
      if (location.hash === hashNow) history.replaceState(null, '', hash);
    }, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [kind, isShared, work, opened]);

  // Following another tab keeps this one from later saving older work over it.
  useEffect(() => {
    if (isShared) return undefined;
    return onSavedElsewhere(kind.page, () => setWork((latest.current = loadWork(kind))));
  }, [kind, isShared]);

  const handle: WorkHandle = {
    page: kind.page,
    origin: opened.origin,
    current: () => latest.current,
    shareUrl: () => location.href.split('#')[0] + linkHash(kind, latest.current),
    keep() {
      saveWork(kind, latest.current);
      location.hash = hashOf(kind.page);
    },
  };
  return [work, update, handle];
}
