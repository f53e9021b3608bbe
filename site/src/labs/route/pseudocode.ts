import type { Conventions } from '#engine/route-types';
import type { CodeLine } from '../../ui/Explanation';
import type { Moment } from './run';
import { ALGORITHMS } from './vocabulary';

type LineId = 'start' | 'loop' | 'take' | 'drop' | 'found' | 'children' | 'fail';

const CHILD_TESTS: Partial<Record<Conventions['pruning'], string>> = {
  reached: 'if its state was reached as cheaply, skip',
  cycle: 'if its state is on its own path, skip',
};

/** The algorithm as it runs under these conventions, and no other. */
export function pseudocodeOf({ algorithm, pruning, goalTest }: Conventions): CodeLine<LineId>[] {
  const childTest = CHILD_TESTS[pruning];
  const lines: (CodeLine<LineId> | false)[] = [
    { id: 'start', depth: 0, text: 'frontier ← { start }' },
    { id: 'loop', depth: 0, text: 'while the frontier is not empty' },
    {
      id: 'take',
      depth: 1,
      text: `node ← remove the entry of lowest ${ALGORITHMS[algorithm].measure}`,
    },
    pruning === 'closed' && {
      id: 'drop',
      depth: 1,
      text: 'if its state is closed, skip; else close it',
    },
    goalTest === 'expand' && { id: 'found', depth: 1, text: 'if node is a goal, return its path' },
    { id: 'children', depth: 1, text: 'for each child of node' },
    childTest !== undefined && { id: 'children', depth: 2, text: childTest },
    { id: 'children', depth: 2, text: 'add child to the frontier' },
    goalTest === 'generate' && {
      id: 'found',
      depth: 2,
      text: 'if child is a goal, return its path',
    },
    { id: 'fail', depth: 0, text: 'return no route' },
  ];
  return lines.filter((line) => line !== false);
}

export function currentLines({ step, isSolved, run }: Moment): LineId[] {
  if (isSolved) return ['found'];
  if (step.kind === 'give-up') return [run.status === 'limit' ? 'loop' : 'fail'];
  return [
    ({ start: 'start', select: 'take', expand: 'children', drop: 'drop' } as const)[step.kind],
  ];
}
