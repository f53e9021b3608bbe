import { notifyOnce } from '../notices';
import { FORMAT_VERSION, freshWork, readWork, Unreadable, type WorkKind } from './kind';

const CANNOT_SAVE =
  'Searchlight cannot save here, because the browser’s storage is blocked or full. ' +
  'Everything still works; use Share to keep a link to your work.';
const DAMAGED =
  'Your saved work for this page is damaged, so the page has started afresh. ' +
  'The damaged copy has been set aside, not deleted.';
const NEWER =
  'Your saved work for this page comes from a newer Searchlight. ' +
  'It has been left as it is, so this version cannot save on this page.';

/** Work that could not be stored still lasts until the tab closes. */
const unsaved = new Map<string, string>();
const belongsToNewerVersion = new Set<string>();

const keyOf = (page: string): string => `searchlight:${page}`;

function read(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    notifyOnce(CANNOT_SAVE);
    return null;
  }
}

function write(key: string, text: string): void {
  unsaved.set(key, text);
  if (belongsToNewerVersion.has(key)) return;
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    notifyOnce(CANNOT_SAVE);
  }
}

export function loadWork<Work extends object>(kind: WorkKind<Work>): Work {
  const key = keyOf(kind.page);
  const text = read(key);
  if (text === null) return freshWork(kind);
  try {
    const { version, work } = JSON.parse(text) as Record<string, unknown>;
    return readWork(kind, version, () => work);
  } catch (error) {
    if (error instanceof Unreadable && error.reason === 'newer') {
      belongsToNewerVersion.add(key);
      notifyOnce(NEWER);
    } else {
      write(`${key}:damaged`, text);
      notifyOnce(DAMAGED);
    }
    return freshWork(kind);
  }
}

export function saveWork<Work extends object>(kind: WorkKind<Work>, work: Work): void {
  write(keyOf(kind.page), JSON.stringify({ version: FORMAT_VERSION, work }));
}

/** Calls back when another tab saves this page's work. Returns the way to stop listening. */
export function onSavedElsewhere(page: string, callback: () => void): () => void {
  const listener = (event: StorageEvent): void => {
    if (event.key === keyOf(page) && event.newValue !== null) callback();
  };
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}
