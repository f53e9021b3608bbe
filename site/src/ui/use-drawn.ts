import { useEffect } from 'preact/hooks';
import type { Task } from '../shell/engine/use-task';

/** A task's value for a page's preview, which tells the home page when the waiting is over. */
export function useDrawn<Value>(
  task: Task<Value, unknown>,
  onDrawn: () => void,
): Value | undefined {
  const isSettled = task.status !== 'running';
  useEffect(() => {
    if (isSettled) onDrawn();
  }, [isSettled, onDrawn]);
  return task.value;
}
