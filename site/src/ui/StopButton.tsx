import { RotateCcw, Square } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Task } from '../shell/engine/use-task';

/** Stops a long task, or starts it afresh. One button does both, so that it keeps the focus. */
export function StopButton({
  task,
  again,
}: {
  task: Task<unknown, unknown>;
  again: string;
}): VNode {
  const isRunning = task.status === 'running';
  return (
    <button type="button" class="button small" onClick={isRunning ? task.stop : task.restart}>
      {isRunning ? <Square /> : <RotateCcw />}
      {isRunning ? 'Stop' : again}
    </button>
  );
}
