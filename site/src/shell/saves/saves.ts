import * as v from 'valibot';
import { Offers } from '../export/offers';
import { FORMAT_VERSION } from '../work/kind';
import { hashForWork } from '../work/link';
import { readText, removeText, storedNames, writeText } from '../work/storage';
import type { WorkHandle } from '../work/use-work';

export const LONGEST_NAME = 80;
const PREFIX = 'save:';

export const pageName = v.pipe(v.string(), v.regex(/^[a-z][a-z\d-]{0,39}$/));
export const anyWork = v.custom<object>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
);

export const saveSchema = v.object({
  page: pageName,
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(2 * LONGEST_NAME)),
  savedAt: v.pipe(v.string(), v.isoTimestamp()),
  work: anyWork,
});

export type Save = v.InferOutput<typeof saveSchema>;
export type StoredSave = Save & { id: string };

/** The work of the lab that is open, which is what a new save keeps. */
export const openWork = new Offers<WorkHandle>();

/** Why the open work cannot be kept, if it cannot: what is too large for a link is for storage too. */
export function refusalToKeep(): string | undefined {
  try {
    openWork.all.at(0)?.shareUrl();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** What is stored under a name, if it is of this version and has this form. */
export function readStored<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  try {
    const stored = JSON.parse(readText(name) ?? '') as { version: unknown };
    return stored.version === FORMAT_VERSION ? v.parse(schema, stored) : undefined;
  } catch {
    return undefined;
  }
}

export function saveWithId(id: string): StoredSave | undefined {
  const save = readStored(PREFIX + id, saveSchema);
  return save && { ...save, id };
}

export function saveIds(): string[] {
  return storedNames().flatMap((name) =>
    name.startsWith(PREFIX) ? name.slice(PREFIX.length) : [],
  );
}

/** The newest first. */
export function allSaves(): StoredSave[] {
  return saveIds()
    .flatMap((id) => saveWithId(id) ?? [])
    .sort((a, b) => Date.parse(b.savedAt) - Date.parse(a.savedAt));
}

function freeName({ page, name }: Save, others: Save[]): string {
  const taken = new Set(others.filter((other) => other.page === page).map((other) => other.name));
  let free = name;
  for (let count = 2; taken.has(free); count++) free = `${name.slice(0, LONGEST_NAME)} (${count})`;
  return free;
}

export interface Added {
  save: StoredSave;
  /** False if the browser would not store it, so that it lasts only until the tab closes. */
  isStored: boolean;
}

/** Never replaces a save: a name that is taken gets a number. Each has its own key, for two tabs. */
export function addSave({ page, name, savedAt, work }: Save, others: Save[] = allSaves()): Added {
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  const save = { page, name: freeName({ page, name, savedAt, work }, others), savedAt, work };
  const isStored = writeText(PREFIX + id, JSON.stringify({ version: FORMAT_VERSION, ...save }));
  return { save: { ...save, id }, isStored };
}

export function deleteSave({ id }: StoredSave): void {
  removeText(PREFIX + id);
}

/** A save opens as a link does: it leaves the page's work alone, and its code is not trusted. */
export function hashOfSave({ page, work, id }: StoredSave): string {
  return `${hashForWork(page, work)}&save=${id}`;
}
