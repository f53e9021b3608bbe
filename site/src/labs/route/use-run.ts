import { quickEngine } from '../../shell/engine/pool';
import { useTask, type Task } from '../../shell/engine/use-task';
import { runOf, type Run } from './run';
import type { RouteWork } from './work';

export function useRun({ text, conventions, maxExpansions }: RouteWork): Task<Run, never> {
  return useTask({ text, conventions, maxExpansions }, async (_, { signal }) => {
    const options = { ...conventions, maxExpansions };
    return runOf(await quickEngine.call('route.trace', [text, options], { signal }), conventions);
  });
}
