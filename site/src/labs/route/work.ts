import * as v from 'valibot';
import { oneOf, stepField, wholeNumber, type WorkKind } from '../../shell/work/kind';
import { conventionsSchema, type Choices } from '../../ui/search/choices';
import { graphShelf, withGraphShown, type Shelf } from '../../ui/shelf';
import { EXAMPLES, exampleWithText, type ExampleName } from './examples';

export const MOST_EXPANSIONS = 10_000;
const USUAL_EXPANSIONS = 1000;

const checkSchema = v.object({
  form: oneOf('order', 'tree'),
  answer: v.optional(v.string(), ''),
  /** The answer as it was when Check was last pressed. */
  marked: v.optional(v.string(), ''),
  /** Without one, the first wrong step is shown. */
  step: v.optional(stepField.wrapped),
});

const schema = v.object({
  text: v.optional(v.string(), EXAMPLES.waterloo.text),
  /** The user's own graph, set aside while an example is shown. */
  ownText: v.optional(v.string()),
  /** Those set aside before it. */
  earlierTexts: v.optional(v.array(v.string())),
  conventions: v.optional(conventionsSchema, EXAMPLES.waterloo.conventions),
  /** What the comparison sets beside them. */
  rival: v.optional(conventionsSchema, { algorithm: 'ucs' }),
  maxExpansions: v.optional(wholeNumber(1, MOST_EXPANSIONS), USUAL_EXPANSIONS),
  view: oneOf('both', 'map', 'tree', 'audit', 'compare', 'edit', 'check'),
  step: stepField,
  predicts: v.optional(v.boolean(), false),
  check: v.optional(checkSchema, {}),
  /** The comparison's own step, which counts expansions. */
  comparedStep: stepField,
});

export type RouteWork = v.InferOutput<typeof schema>;

export const ROUTE_WORK: WorkKind<RouteWork> = {
  page: 'route',
  schema,
  forLink: (work) => ({ ...work, ownText: undefined, earlierTexts: undefined }),
};

export function shelfOf(work: RouteWork): Shelf {
  return graphShelf(work, exampleWithText(work.text) !== undefined);
}

/** Another graph from its first step, with the user's own set aside. */
function withGraph(work: RouteWork, text: string): Partial<RouteWork> {
  const check = { ...work.check, marked: '', step: undefined };
  return { ...withGraphShown(shelfOf(work), text), step: 0, comparedStep: 0, check };
}

export function withExample(work: RouteWork, name: ExampleName): Partial<RouteWork> {
  const { text, conventions, maxExpansions = USUAL_EXPANSIONS } = EXAMPLES[name];
  return {
    ...withGraph(work, text),
    conventions: v.parse(conventionsSchema, conventions),
    maxExpansions,
  };
}

/** An example's pruning suits its own algorithm. Unless the user chose it, another takes its usual one. */
export function withAlgorithm(
  { text, conventions }: RouteWork,
  algorithm: Choices['algorithm'],
): Choices {
  const name = exampleWithText(text);
  const own = v.parse(conventionsSchema, name ? EXAMPLES[name].conventions : {});
  const pruningFor = (wanted: Choices['algorithm']): Choices['pruning'] =>
    wanted === own.algorithm ? own.pruning : 'usual';
  const isUntouched = conventions.pruning === pruningFor(conventions.algorithm);
  return {
    ...conventions,
    algorithm,
    pruning: isUntouched ? pruningFor(algorithm) : conventions.pruning,
  };
}

/** The pruning and the limit that came with an example are left with it: without pruning, most graphs loop. */
export function withOwnGraph(work: RouteWork, text: string): Partial<RouteWork> {
  const name = exampleWithText(work.text);
  const example = name && EXAMPLES[name];
  const hasItsPruning = example?.conventions.pruning === work.conventions.pruning;
  const hasItsLimit = example?.maxExpansions === work.maxExpansions;
  return {
    ...withGraph(work, text),
    ...(hasItsPruning && { conventions: { ...work.conventions, pruning: 'usual' } }),
    ...(hasItsLimit && { maxExpansions: USUAL_EXPANSIONS }),
  };
}
