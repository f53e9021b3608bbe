import type { CspModel, CspProblem, PlacingPuzzle } from '#engine/csp-types';
import { quickEngine } from '../../shell/engine/pool';
import { useTask, type Task } from '../../shell/engine/use-task';
import { MOST_VALUES, type CspWork } from './work';

export const MOST_MAP_COLOURS = 4;

/** A problem together with the model that the engine made of it. */
export interface Subject {
  problem: CspProblem;
  model: CspModel;
}

export function problemOf(work: CspWork): CspProblem {
  switch (work.problem) {
    case 'queens':
      return { kind: 'queens', n: work.n };
    case 'rows':
    case 'blocks':
      return { kind: 'octopi', m: work.m, model: work.problem };
    case 'australia':
      return { kind: 'australia', colours: Math.min(work.colours, MOST_MAP_COLOURS) };
    case 'colouring':
      return { kind: 'colouring', text: work.colouring, colours: work.colours };
    default:
      return { kind: work.problem, text: work[work.problem] };
  }
}

export function isPuzzle(problem: CspProblem): problem is PlacingPuzzle {
  return problem.kind === 'queens' || problem.kind === 'octopi';
}

/** Too many for a model, so that they go to the specialist. */
export function hasManyQueens({ problem, n }: CspWork): boolean {
  return problem === 'queens' && n > MOST_VALUES;
}

export function useSubject(problem: CspProblem | null): Task<Subject, never> {
  return useTask(problem, async (asked, { signal }) => ({
    problem: asked,
    model: await quickEngine.call('csp.model', [asked], { signal }),
  }));
}

/** A task about a subject. Its value keeps the subject, so that the two are never drawn out of step. */
export function useStudy<Value extends object>(
  subject: Subject | undefined,
  options: object,
  work: (subject: Subject, abort: { signal: AbortSignal }) => Promise<Value>,
): Task<(Subject & Value) | undefined, never> {
  // The problem alone names the question: a model may be megabytes long.
  return useTask(subject ? [subject.problem, options] : null, async (_, { signal }) =>
    subject ? { ...subject, ...(await work(subject, { signal })) } : undefined,
  );
}

export function pieceWords(block: number): [one: string, many: string] {
  return block === 0 ? ['queen', 'queens'] : ['octopus', 'octopi'];
}
