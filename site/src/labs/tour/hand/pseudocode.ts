import type { CodeLine } from '../../../ui/Explanation';
import type { Run } from './use-trace';

type Line = CodeLine<string>;

const line = (depth: number, text: string, id = ''): Line => ({ id, depth, text });

function climbing({ rule, sideways, restarts }: Run['options']): Line[] {
  const depth = restarts > 0 ? 1 : 0;
  const choice = rule === 'steepest' ? 'the cheapest neighbour' : 'the first cheaper neighbour';
  return [
    ...(restarts > 0 ? [line(0, `for each of ${restarts + 1} climbs`)] : []),
    line(depth, 'path ← a starting path', 'start'),
    line(depth, 'loop'),
    line(depth + 1, `next ← ${choice}`, 'choose'),
    ...(sideways > 0
      ? [line(depth + 1, `(or a new one of equal cost, ${sideways} times in a row)`)]
      : []),
    line(depth + 1, `if none ${sideways > 0 ? 'will do' : 'is cheaper than path'}: break`, 'stop'),
    line(depth + 1, 'path ← next', 'move'),
  ];
}

export function pseudocodeOf({ method, options }: Run): Line[] {
  const bodies: Record<Run['method'], Line[]> = {
    'hill-climbing': climbing(options),
    beam: [
      line(0, `beam ← ${options.width} random paths`, 'start'),
      line(0, 'for each round'),
      line(1, 'gather the neighbours of every path in the beam', 'gather'),
      line(1, `beam ← the ${options.width} cheapest of them`, 'keep'),
    ],
    annealing: [
      line(0, 'path ← a starting path', 'start'),
      line(0, 'for each temperature T of the schedule'),
      line(1, 'next ← the result of a random move', 'propose'),
      line(1, 'Δ ← cost(next) − cost(path)', 'propose'),
      line(1, 'if Δ ≤ 0: path ← next', 'downhill'),
      line(1, 'else with chance exp(−Δ/T): path ← next', 'uphill'),
    ],
    genetic: [
      line(0, 'population ← random paths', 'start'),
      line(0, 'for each generation'),
      line(1, 'for each place that no elite keeps'),
      line(2, 'select two parents', 'select'),
      line(2, 'child ← their crossover', 'cross'),
      line(2, 'now and then, mutate it', 'mutate'),
      line(1, 'population ← elites and children', 'replace'),
    ],
  };
  return [...bodies[method], line(0, 'return the best path seen', 'return')];
}
