import { embedding } from '../embed';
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

const PREFIX = 'searchlight:';
const keyOf = (name: string): string => PREFIX + name;

/** Undefined if the browser refuses, or if the page is embedded and so must not ask. */
function withStorage<Result>(act: (storage: Storage) => Result): Result | undefined {
  if (embedding) return undefined;
  try {
    return act(localStorage);
  } catch {
    notifyOnce(CANNOT_SAVE);
    return undefined;
  }
}

export function readText(name: string): string | null {
  return unsaved.get(name) ?? withStorage((storage) => storage.getItem(keyOf(name))) ?? null;
}

/** False if the text will not outlast the tab. */
export function writeText(name: string, text: string): boolean {
  unsaved.set(name, text);
  if (belongsToNewerVersion.has(name)) return false;
  withStorage((storage) => {
    storage.setItem(keyOf(name), text);
    unsaved.delete(name);
  });
  return !unsaved.has(name);
}

export function removeText(name: string): void {
  unsaved.delete(name);
  withStorage((storage) => storage.removeItem(keyOf(name)));
}

export function storedNames(): string[] {
  const keys = withStorage(Object.keys) ?? [];
  const names = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...names, ...unsaved.keys()])];
}

/** Whether a reload would lose something. */
export function hasUnsavedWork(): boolean {
  return unsaved.size > 0;
}

export function loadWork<Work extends object>(kind: WorkKind<Work>): Work {
  const text = readText(kind.page);
  if (text === null) return freshWork(kind);
  try {
    const { version, work } = JSON.parse(text) as Record<string, unknown>;
    return readWork(kind, version, () => work);
  } catch (error) {
    if (error instanceof Unreadable && error.reason === 'newer') {
      belongsToNewerVersion.add(kind.page);
      notifyOnce(NEWER);
    } else {
      writeText(`${kind.page}:damaged`, text);
      notifyOnce(DAMAGED);
    }
    return freshWork(kind);
  }
}

export function saveWork<Work extends object>(kind: WorkKind<Work>, work: Work): void {
  writeText(kind.page, JSON.stringify({ version: FORMAT_VERSION, work }));
}

/** Calls back when another tab saves this page's work. Returns the way to stop listening. */
export function onSavedElsewhere(page: string, callback: () => void): () => void {
  const listener = (event: StorageEvent): void => {
    if (event.key === keyOf(page) && event.newValue !== null) callback();
  };
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}
