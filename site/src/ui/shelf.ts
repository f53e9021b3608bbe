import type { Choices } from './fields';

// Choosing an example, or opening a file, must not lose what the user typed. So their texts are set
// aside on a shelf, the latest first, and the menu of examples offers them again.

const LONGEST_SHELF = 4;

/** A place in a menu. `own` is the user's text on show, or else the latest on the shelf. */
export type ShelfChoice = 'own' | `earlier${string}`;

export interface Shelf {
  /** The text on show, unless that is an example's. */
  shown: string | undefined;
  aside: string[];
}

function textsOf({ shown, aside }: Shelf): string[] {
  return [...new Set(shown === undefined ? aside : [shown, ...aside])];
}

const choiceAt = (place: number): ShelfChoice =>
  place === 0 ? 'own' : `earlier${place === 1 ? '' : place}`;

/** Saved work keeps what lies aside in two fields: the latest text, and those before it. */
export function shelfWith(shown?: string, latest?: string, earlier: string[] = []): Shelf {
  return { shown, aside: latest === undefined ? earlier : [latest, ...earlier] };
}

/** Those two fields, once `next` is on show. */
export function asideFor(shelf: Shelf, next: string): [latest?: string, earlier?: string[]] {
  const [latest, ...earlier] = textsOf(shelf).filter((text) => text !== next);
  return earlier.length > 0 ? [latest, earlier.slice(0, LONGEST_SHELF - 1)] : [latest];
}

export function shelfChoices(shelf: Shelf, noun: string): Choices<ShelfChoice> {
  const titleAt = (place: number): string =>
    place === 0 ? `Your ${noun}` : `Your earlier ${noun}${place === 1 ? '' : ` (${place})`}`;
  return Object.fromEntries(textsOf(shelf).map((_, place) => [choiceAt(place), titleAt(place)]));
}

export function textOnShelf(shelf: Shelf, choice: string): string | undefined {
  return textsOf(shelf).find((_, place) => choiceAt(place) === choice);
}

/** How the labs that work on a graph keep their shelf. */
export interface ShelvedGraphs {
  text: string;
  ownText?: string | undefined;
  earlierTexts?: string[] | undefined;
}

export function graphShelf(work: ShelvedGraphs, isExample: boolean): Shelf {
  return shelfWith(isExample ? undefined : work.text, work.ownText, work.earlierTexts);
}

export function withGraphShown(shelf: Shelf, text: string): ShelvedGraphs {
  const [ownText, earlierTexts] = asideFor(shelf, text);
  return { text, ownText, earlierTexts };
}
