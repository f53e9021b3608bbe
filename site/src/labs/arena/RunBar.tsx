import { Play, Square } from 'lucide-preact';
import type { VNode } from 'preact';
import type { RunControl } from './view';

function statusOf({ runner, progress }: RunControl): string {
  if (runner.status === 'running') return 'Running.';
  if (runner.isOutdated) return 'The code has changed since this run.';
  if (runner.status === 'idle') return 'Ready to run.';
  if (runner.status === 'failed') return 'Stopped by an error.';
  return `${runner.status === 'done' ? 'Finished' : 'Stopped'}: ${progress}.`;
}

/** `isForeign`: the code came by link, and the user has yet to agree to run it. */
export function RunBar({ run, isForeign }: { run: RunControl; isForeign: boolean }): VNode {
  const { runner } = run;
  const isRunning = runner.status === 'running';
  const label = isForeign && runner.usesCode ? 'Run the link’s code' : run.label;
  return (
    <div class="run-bar">
      <button type="button" class="button primary" onClick={isRunning ? runner.stop : runner.start}>
        {isRunning ? <Square /> : <Play />}
        {isRunning ? 'Stop' : label}
      </button>
      {isRunning && <progress aria-label="Progress" value={run.done} />}
      {isRunning && <span class="hint">{run.progress}</span>}
      <span class={isRunning ? 'unseen' : 'hint'} role="status">
        {statusOf(run)}
      </span>
    </div>
  );
}
