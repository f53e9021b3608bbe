import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { wholeNumber, type RecordKind } from '../../shell/work/kind';
import { loadWork, onSavedElsewhere, saveWork } from '../../shell/work/saved';
import type { Recipe } from '../../ui/exercise/terms';

/** So many of the latest exercises are known again, so that a second try does not count. */
const MOST_REMEMBERED = 300;

const count = wholeNumber(0, 1e9);
const schema = v.object({
  /** By kind and level: the exercises tried, and those that were right at the first try. */
  scores: v.optional(v.record(v.string(), v.object({ right: count, tried: count })), {}),
  tried: v.optional(v.array(v.string()), []),
  /** The guided questions that are ticked. */
  done: v.optional(v.array(v.string()), []),
});

type Kept = v.InferOutput<typeof schema>;

/** Of two scores the one with more tries stands, since they may count the same tries. */
function merge(here: Kept, incoming: Kept): Kept {
  const isAhead = ([key, { tried }]: [string, { tried: number }]): boolean =>
    !(key in here.scores) || tried > here.scores[key].tried;
  return {
    scores: {
      ...here.scores,
      ...Object.fromEntries(Object.entries(incoming.scores).filter(isAhead)),
    },
    tried: [...new Set([...here.tried, ...incoming.tried])].slice(0, MOST_REMEMBERED),
    done: [...new Set([...here.done, ...incoming.done])],
  };
}

/** Apart from the page's work, so that it counts on a page opened by a link, and is in no link. */
export const PROGRESS: RecordKind<Kept> = { page: 'progress', schema, merge };

export interface Progress {
  scoreOf: (recipe: Pick<Recipe, 'kind' | 'level'>) => { right: number; tried: number };
  record: (recipe: Recipe, isRight: boolean) => void;
  done: string[];
  setDone: (question: string, isDone: boolean) => void;
  clear: (() => void) | undefined;
  /** Brings back what was cleared, for as long as the page is open. */
  restore: (() => void) | undefined;
}

function scoreIn(
  { scores }: Kept,
  { kind, level }: Pick<Recipe, 'kind' | 'level'>,
): Kept['scores'][string] {
  const key = `${kind} ${level}`;
  return key in scores ? scores[key] : { right: 0, tried: 0 };
}

/** With the scores that were cleared before these were made. */
function withEarlier(kept: Kept, earlier: Kept | undefined): Kept {
  if (!earlier) return kept;
  const scores = { ...earlier.scores, ...kept.scores };
  for (const [key, { right, tried }] of Object.entries(kept.scores)) {
    if (key in earlier.scores)
      scores[key] = {
        right: right + earlier.scores[key].right,
        tried: tried + earlier.scores[key].tried,
      };
  }
  return { ...kept, scores, tried: [...earlier.tried, ...kept.tried].slice(-MOST_REMEMBERED) };
}

function withTry(kept: Kept, recipe: Recipe, isRight: boolean): Kept {
  const { kind, level, feature, seed } = recipe;
  const id = [
    kind,
    level,
    feature,
    seed,
    ...(kind === 'route' ? [recipe.search.algorithm] : []),
    ...(kind === 'tiles' ? [recipe.tiles.search.algorithm, recipe.tiles.heuristic] : []),
  ].join(' ');
  if (kept.tried.includes(id)) return kept;
  const { right, tried } = scoreIn(kept, recipe);
  return {
    ...kept,
    scores: {
      ...kept.scores,
      [`${kind} ${level}`]: { right: right + Number(isRight), tried: tried + 1 },
    },
    tried: [...kept.tried, id].slice(-MOST_REMEMBERED),
  };
}

export function useProgress(): Progress {
  const [kept, setKept] = useState(() => loadWork(PROGRESS));
  const [cleared, setCleared] = useState<Kept>();
  useEffect(() => onSavedElsewhere(PROGRESS.page, () => setKept(loadWork(PROGRESS))), []);
  function change(edit: (stored: Kept) => Kept): void {
    const edited = edit(loadWork(PROGRESS));
    saveWork(PROGRESS, edited);
    setKept(edited);
  }
  function clear(): void {
    setCleared(withEarlier(loadWork(PROGRESS), cleared));
    change((stored) => ({ ...stored, scores: {}, tried: [] }));
  }
  function restore(): void {
    change((stored) => withEarlier(stored, cleared));
    setCleared(undefined);
  }
  return {
    scoreOf: (recipe) => scoreIn(kept, recipe),
    record: (recipe, isRight) => change((stored) => withTry(stored, recipe, isRight)),
    done: kept.done,
    setDone: (question, isDone) =>
      change((stored) => ({
        ...stored,
        done: [...stored.done.filter((one) => one !== question), ...(isDone ? [question] : [])],
      })),
    clear: Object.keys(kept.scores).length > 0 ? clear : undefined,
    restore: cleared && restore,
  };
}
