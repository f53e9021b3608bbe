import * as v from 'valibot';
import { oneOf, stepField, wholeNumber, type WorkKind } from '../../shell/work/kind';
import { EXAMPLES } from './examples';

export const MOST_EXPANSIONS = 10_000;

export const conventionsSchema = v.object({
  algorithm: oneOf('astar', 'ucs', 'greedy'),
  pruning: oneOf('reached', 'none', 'cycle', 'closed'),
  ties: oneOf('alphabetical', 'fifo', 'lifo', 'low-h'),
  goalTest: oneOf('expand', 'generate'),
  successors: oneOf('alphabetical', 'reverse', 'listed'),
});

const schema = v.object({
  text: v.optional(v.string(), EXAMPLES.waterloo.text),
  /** The user's own graph, set aside while an example is shown. */
  ownText: v.optional(v.string()),
  conventions: v.optional(conventionsSchema, EXAMPLES.waterloo.conventions),
  maxExpansions: v.optional(wholeNumber(1, MOST_EXPANSIONS), 1000),
  view: oneOf('both', 'map', 'tree'),
  step: stepField,
});

export type RouteWork = v.InferOutput<typeof schema>;

export const ROUTE_WORK: WorkKind<RouteWork> = {
  page: 'route',
  schema,
  forLink: (work) => ({ ...work, ownText: undefined }),
};
