import * as v from 'valibot';
import type { ExerciseRecipe, ExerciseTerms } from '#engine/practice';
import { LARGEST_SEED, oneOf, wholeNumber, type WorkKind } from '../../shell/work/kind';
import type { Update } from '../../shell/work/use-work';
import { conventionsSchema, optionsOf } from '../../ui/search/choices';

export const MOST_VARIANTS = 100;
export const LONGEST_TITLE = 120;

const kind = oneOf('route', 'audit', 'alphabeta', 'arcs', 'climb', 'connect4', 'push4');
const title = v.optional(v.pipe(v.string(), v.maxLength(LONGEST_TITLE)), '');

/** What is asked, and under which conventions. */
const terms = {
  kind,
  search: v.optional(conventionsSchema, {}),
  asks: oneOf('order', 'tree'),
  pruning: v.optional(
    v.object({
      root: oneOf('max', 'min'),
      cut: oneOf('on-equal', 'strict'),
      direction: oneOf('left-to-right', 'right-to-left'),
    }),
    {},
  ),
};

const recipe = v.object({
  ...terms,
  level: oneOf('1', '2', '3'),
  feature: oneOf(
    'any',
    'tie',
    'reopening',
    'waiting-goal',
    'consistent',
    'inconsistent',
    'inadmissible',
    'deep-cut',
    'knock-on',
    'solved',
    'no-solution',
    'local-minimum',
    'global-minimum',
  ),
  seed: v.optional(wholeNumber(0, LARGEST_SEED), 1),
});

const problem = v.object({ text: v.string(), start: v.optional(v.string(), '') });

const own = v.object({
  ...terms,
  title,
  /** By kind. A kind that has none shows a generated one to start from. */
  problems: v.optional(v.record(kind.wrapped, problem), {}),
  /** What Check tells a student. */
  reveals: oneOf('marks', 'reasons', 'nothing'),
});

const draft = v.object({
  /** The exercise that it answers. Any other starts with a blank. */
  subject: v.optional(v.string(), ''),
  text: v.optional(v.string(), ''),
  /** What is pressed, such as `leaf 4`. */
  picks: v.optional(v.array(v.string()), []),
  /** The whole answer as it was last checked. */
  checked: v.optional(v.string()),
});

const schema = v.object({
  /** `question` is the lecturer's own as a student sees it. */
  view: oneOf('exercise', 'guided', 'worksheet', 'own', 'marker', 'question'),
  exercise: v.optional(recipe, {}),
  draft: v.optional(draft, {}),
  /** The worksheet has a recipe of its own, so that it is still the same when it is marked. */
  worksheet: v.optional(
    v.object({ ...recipe.entries, title, count: v.optional(wholeNumber(1, MOST_VARIANTS), 4) }),
    {},
  ),
  own: v.optional(own, {}),
  sheet: oneOf('questions', 'key'),
  marks: oneOf('worksheet', 'own'),
});

export type PracticeWork = v.InferOutput<typeof schema>;
export type Recipe = v.InferOutput<typeof recipe>;
export type Terms = Pick<Recipe, keyof typeof terms>;
export type Own = PracticeWork['own'];
export type Draft = PracticeWork['draft'];

export interface WorkProps {
  work: PracticeWork;
  update: Update<PracticeWork>;
}

export const BLANK_DRAFT: Draft = v.parse(draft, {});

function onlyItsKind(question: Own): Own {
  const kept = question.problems[question.kind];
  return { ...question, problems: kept ? { [question.kind]: kept } : {} };
}

/** A link holds what its view shows and no more: no answer, and no question that is not set yet. */
function forLink(work: PracticeWork): PracticeWork {
  const { view, exercise, worksheet, sheet, marks } = work;
  const shown = {
    exercise: { exercise },
    guided: {},
    worksheet: { worksheet, sheet },
    own: { own: onlyItsKind(work.own), view: 'question' },
    question: { own: onlyItsKind(work.own) },
    marker: marks === 'own' ? { marks, own: onlyItsKind(work.own) } : { worksheet },
  }[view];
  return v.parse(schema, { view, ...shown });
}

export const PRACTICE_WORK: WorkKind<PracticeWork> = { page: 'practice', schema, forLink };

export function termsOf(chosen: Terms): ExerciseTerms {
  if (chosen.kind === 'route')
    return { kind: 'route', search: optionsOf(chosen.search), asks: chosen.asks };
  return chosen.kind === 'alphabeta'
    ? { kind: 'alphabeta', pruning: chosen.pruning }
    : { kind: chosen.kind };
}

export function recipeOf(chosen: Recipe, variant = 0): ExerciseRecipe {
  const { level, feature, seed } = chosen;
  return { ...termsOf(chosen), level: Number(level), feature, seed, variant };
}
