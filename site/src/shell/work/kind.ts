import * as v from 'valibot';

/**
 * The version of saved work and of links; docs/saved-work.md describes both. A new field with a
 * default needs no new version. Any other change does, together with a migration from the last.
 */
export const FORMAT_VERSION = 1;

/** What one page keeps: the user's problem, options, seed and step. */
export interface WorkKind<Work extends object> {
  page: string;
  /** Every field has a default, so that an empty object reads as the page's opening example. */
  schema: v.GenericSchema<unknown, Work>;
  /** The work without what the recipient of a link has no use for. */
  forLink?: (work: Work) => Work;
  /** Work that may hold a program is never imported as the page's own: see saves/work-file.ts. */
  holdsCode?: boolean;
}

export type AnyKind = Omit<WorkKind<object>, 'forLink'>;

/** What a page keeps beside its work, such as a student's scores. An import merges it. */
export interface RecordKind<Kept extends object = object> extends Omit<WorkKind<Kept>, 'forLink'> {
  /** Merging the same again must change nothing. */
  merge(here: Kept, incoming: Kept): Kept;
}

export function freshWork<Work extends object>(kind: WorkKind<Work>): Work {
  return v.parse(kind.schema, {});
}

/** Stored or shared work that cannot be opened. */
export class Unreadable extends Error {
  constructor(readonly reason: 'damaged' | 'newer') {
    super(`The work is ${reason}.`);
  }
}

export function readWork<Work extends object>(
  kind: WorkKind<Work>,
  version: unknown,
  data: () => unknown,
): Work {
  if (typeof version === 'number' && version > FORMAT_VERSION) throw new Unreadable('newer');
  if (version !== FORMAT_VERSION) throw new Unreadable('damaged');
  try {
    return v.parse(kind.schema, data());
  } catch {
    throw new Unreadable('damaged');
  }
}

/** A field that is one of some words, the first by default. */
export function oneOf<const Word extends string>(
  ...words: [Word, ...Word[]]
): v.OptionalSchema<v.GenericSchema<string, Word>, string> {
  return v.optional<v.GenericSchema<string, Word>, string>(v.picklist(words), words[0]);
}

export function wholeNumber(low: number, high: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
}

export const LARGEST_SEED = 999_999;

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * LARGEST_SEED);
}

/** A place on a timeline. `end` stays at the end when an edit makes the run longer. */
export const stepField = v.optional(v.union([wholeNumber(0, 1e9), v.literal('end')]), 0);
