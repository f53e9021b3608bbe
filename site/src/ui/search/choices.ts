import * as v from 'valibot';
import type { Conventions } from '#engine/route-types';
import { oneOf } from '../../shell/work/kind';

export const HEAVIEST_WEIGHT = 100;

export const conventionsSchema = v.object({
  algorithm: oneOf(
    'astar',
    'ucs',
    'greedy',
    'weighted-astar',
    'bfs',
    'dfs',
    'iddfs',
    'idastar',
    'branch-and-bound',
    'bidirectional',
  ),
  /** `usual` leaves it to the algorithm. */
  pruning: oneOf('usual', 'reached', 'none', 'cycle', 'closed'),
  ties: oneOf('alphabetical', 'fifo', 'lifo', 'low-h'),
  goalTest: oneOf('expand', 'generate'),
  successors: oneOf('alphabetical', 'reverse', 'listed'),
  /** For weighted A* alone. */
  weight: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(HEAVIEST_WEIGHT)), 2),
});

/** The algorithm and conventions as a page keeps them. */
export type Choices = v.InferOutput<typeof conventionsSchema>;

export function optionsOf({ pruning, weight, ...rest }: Choices): Partial<Conventions> {
  return {
    ...rest,
    ...(pruning !== 'usual' && { pruning }),
    ...(rest.algorithm === 'weighted-astar' && { weight }),
  };
}
