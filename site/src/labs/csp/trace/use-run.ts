import { thinkingEngine } from '../../../shell/engine/pool';
import { useTask, type Task } from '../../../shell/engine/use-task';
import type { Subject } from '../problem';
import { strategyOf } from '../vocabulary';
import type { CspWork } from '../work';
import { runOf, type Run } from './run';

export function useRun(subject: Subject | undefined, work: CspWork): Task<Run, never> {
  const { method, variableOrder, valueOrder, solutions, maxSteps } = work;
  const options = { ...strategyOf(work), search: method !== 'ac3', solutions, maxEvents: maxSteps };
  return useTask(subject ? { subject, options } : null, async (asked, { signal }) => {
    const trace = await thinkingEngine.call('csp.trace', [asked.subject.problem, options], {
      signal,
    });
    return runOf(asked.subject, { method, variableOrder, valueOrder }, trace);
  });
}
