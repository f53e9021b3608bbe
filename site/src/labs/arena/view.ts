import type { ComponentChildren } from 'preact';
import type { ExtraExport } from '../../shell/export/ExportMenu';
import type { Update } from '../../shell/work/use-work';
import type { Telling } from '../../ui/Explanation';
import type { Runner } from './use-experiment';
import type { ArenaWork } from './work';

export interface ViewProps {
  work: ArenaWork;
  update: Update<ArenaWork>;
}

/** The words and the progress of a view's Run button. */
export interface RunControl {
  runner: Runner;
  label: string;
  /** From 0 to 1. */
  done: number;
  progress: string;
}

/**
 * What one view puts into the lab's frame. Views are hooks rather than components so that a run,
 * and its results, outlast a look at another view.
 */
export interface View {
  stage: ComponentChildren;
  telling: Telling;
  /** Beneath the telling. */
  aside: ComponentChildren;
  /** Set beneath an exported figure. */
  caption: string;
  /** Nothing has been drawn yet, and something soon will be. */
  isWaiting: boolean;
  run?: RunControl;
  timeline?: ComponentChildren;
  settings?: ComponentChildren;
  exports?: ExtraExport[];
}
