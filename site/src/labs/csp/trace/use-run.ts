import { thinkingEngine } from '../../../shell/engine/pool';
import type { Task } from '../../../shell/engine/use-task';
import { useStudy, type Subject } from '../problem';
import { strategyOf } from '../vocabulary';
import type { CspWork } from '../work';
import { runOf, type Run } from './run';

export function useRun(subject: Subject | undefined, work: CspWork): Task<Run | undefined, never> {
  const { method, variableOrder, valueOrder, solutions, maxSteps } = work;
  const options = { ...strategyOf(work), search: method !== 'ac3', solutions, maxEvents: maxSteps };
  return useStudy(subject, options, async (asked, abort) => {
    const trace = await thinkingEngine.call('csp.trace', [asked.problem, options], abort);
    return runOf(asked, { method, variableOrder, valueOrder }, trace);
  });
}
